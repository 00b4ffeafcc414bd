import { conditionsOf, currentTurn, enterTap, reopenableTurn, undo } from '$lib/game/entering';
import type { Game } from '$lib/game/record/record';
import type { Refusal } from '$lib/game/refusals';
import { replay } from '$lib/game/replay/replay';
import type { Tap } from '$lib/game/turn/taps';
import { turnPoints } from '$lib/game/turn/turn';
import { standingsOf } from '$lib/reports/standings';
import { penaltyAtRisk } from '$lib/rules/rules';
import { LiveGame } from '$lib/storage/play/live-game.svelte';
import type { TurnSource } from '../pad/pad.svelte';
import type { Stakes } from '../pad/turn-status';

/** A game in play: what follows from its record, and the taps that add to it. */
export class Session implements TurnSource {
  readonly #live: () => LiveGame;
  readonly state = $derived(replay(this.game));
  readonly conditions = $derived(conditionsOf(this.state));
  readonly turn = $derived(currentTurn(this.game));
  readonly previous = $derived(
    (this.turn.previous ?? reopenableTurn(this.game)?.turn.previous)?.turn ?? null,
  );
  readonly points = $derived(turnPoints(this.state.rules, this.turn));
  /** Only in the final round do the standings move with each tap. */
  readonly #chase = $derived(this.state.final ? this.points : 0);
  readonly standings = $derived(standingsOf(this.state, this.#chase));
  readonly stakes: Stakes = $derived({
    penalty: this.state.up ? penaltyAtRisk(this.state.rules, this.state.up) : 0,
    behind: this.standings.find(({ stage }) => stage === 'up')?.needs ?? 0,
    playOff: this.state.final?.playOff ?? false,
  });

  constructor(live: () => LiveGame) {
    this.#live = live;
  }

  get game(): Game {
    return this.#live().game;
  }

  get turnKey(): number {
    return this.game.entries.length;
  }

  enter(tap: Tap): Refusal | null {
    return this.#live().apply(enterTap(this.game, tap, Date.now()));
  }

  undo(): Refusal | null {
    return this.#live().apply(undo(this.game, Date.now()));
  }
}
