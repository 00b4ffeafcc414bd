import type { Intent } from '$lib/game/actions';
import { currentTurn, draftTaps } from '$lib/game/draft';
import { reopenableTurn, unplacedFarkle } from '$lib/game/entering';
import type { Game } from '$lib/game/record/record';
import type { HoldCause, Refusal } from '$lib/game/refusals';
import { isWonAlready } from '$lib/game/replay/ending';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { otherKeeps } from '$lib/game/turn/other-keeps';
import type { Tap } from '$lib/game/turn/taps';
import { viewOf } from '$lib/game/turn/view';
import { canUndo, tapsToUndo } from '$lib/game/undo';
import { bankEffect } from '$lib/reports/bank-effect';
import { standingsOf } from '$lib/reports/standings';
import { penaltyAtRisk } from '$lib/rules/rules';
import { positionsOf } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import type { ActiveGame } from '$lib/storage/play/active-game.svelte';
import { pointsTable } from '$lib/ui/kit/device/preferences.svelte';
import type { TurnSource } from '../pad/pad.svelte';
import type { Stakes } from '../pad/stakes';
import { settleDoubt, throwInDoubt } from './farkle-doubt';

/** What follows from a game's record, and the taps that add to it. */
export class Session implements TurnSource {
  readonly #active: () => ActiveGame;
  readonly doubt = { find: () => throwInDoubt(this.game), settle: () => settleDoubt(this.game) };
  /** The id of the latest action that was made on this screen. */
  #ownAction: string | null = null;
  readonly state = $derived(replay(this.game));
  readonly view = $derived(viewOf(conditionsOf(this.state), currentTurn(this.game)));
  readonly #reopenable = $derived(reopenableTurn(this.game));
  readonly reopenable = $derived(this.#reopenable?.turn ?? null);
  readonly canUndo = $derived(canUndo(this.game));
  readonly otherKeeps = $derived(
    this.#reopenable ? otherKeeps(this.#reopenable.line.conditions, this.#reopenable.turn) : [],
  );
  readonly firstThrowCost = $derived(
    unplacedFarkle(this.game)?.conditions.rules.blankPenalty ?? null,
  );
  readonly isWonAlready = $derived(isWonAlready(this.state));
  /** Only in the final round do the standings move with each tap. */
  readonly #chase = $derived(this.state.final ? this.view.points : 0);
  readonly standings = $derived(standingsOf(this.state, this.#chase));
  /** The standing of whoever is up, in the final round only. */
  readonly #lastTurn = $derived(this.standings.find(({ stage }) => stage === 'up'));
  readonly stakes: Stakes = $derived({
    penalty: this.state.up
      ? penaltyAtRisk(this.state.rules, this.state.up, this.view.firstThrowPenalty)
      : 0,
    behind: this.#lastTurn?.needs ?? null,
    onlyTies: this.#lastTurn?.onlyTies ?? false,
    leader: this.standings.find(({ leads, isUp }) => leads && !isUp)?.name ?? null,
    bank: bankEffect(this.state, this.view.points),
  });

  constructor(active: () => ActiveGame) {
    this.#active = active;
  }

  get game(): Game {
    return this.#active().game;
  }

  get isShared(): boolean {
    return this.#active().sharing !== null;
  }

  get hold(): HoldCause | null {
    return this.#active().sharing?.hold ?? null;
  }

  get turnKey(): number {
    return this.game.entries.length;
  }

  get tapKey(): string | null {
    return this.game.lastAction;
  }

  /** The choice goes with the people who made it, and so outlasts their game. */
  get prefersPoints(): boolean {
    const { players } = this.state;
    return players.filter(({ id }) => pointsTable.value.includes(id)).length * 2 > players.length;
  }

  set prefersPoints(prefers: boolean) {
    pointsTable.value = prefers ? this.state.players.map(({ id }) => id) : [];
  }

  /** Selects a keep as part of the last face's action, so that Undo takes them back together. */
  preselect(keep: Keep): void {
    const { turn, isFull } = this.view;
    // Every screen that shows the throw has the same advice, and only one may act on it.
    if (this.game.lastAction !== this.#ownAction) return;
    if (!isFull || draftTaps(this.game).at(-1)?.kind !== 'face') return;
    this.enter([{ kind: 'keep', positions: positionsOf(turn.faces, keep.faces), joined: true }]);
  }

  enter(taps: Tap[]): Refusal | null {
    return this.#act({ kind: 'taps', taps });
  }

  refuseIfHeld(): Refusal | null {
    return this.#active().sharing?.refuseIfHeld() ?? null;
  }

  tapsToUndo(): Tap[] {
    return tapsToUndo(this.game);
  }

  undo(): Refusal | null {
    return this.#act({ kind: 'undo' });
  }

  #act(intent: Intent): Refusal | null {
    const refusal = this.#active().act(intent);
    if (!refusal) this.#ownAction = this.game.lastAction;
    return refusal;
  }
}
