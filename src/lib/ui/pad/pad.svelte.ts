import { refusalText } from '$lib/game/refusal-text';
import type { Refusal } from '$lib/game/refusals';
import type { Conditions } from '$lib/game/turn/position';
import { keepTap, lateKeepTap, type Tap } from '$lib/game/turn/taps';
import { applyTap, positionOf, type Turn } from '$lib/game/turn/turn';
import { positionsOf, toggled } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';

/** People tap Farkle from habit after entering a dead throw, and they double-tap. */
const ACKNOWLEDGE_MS = 2000;
const BUZZ = { farkle: [140], hotDice: [40, 50, 40, 50, 40] };

/** The turn that a pad enters: the one in play, or a past one being corrected. */
export interface TurnSource {
  readonly conditions: Conditions;
  readonly turn: Turn;
  /** The last kept throw, while its keep can be changed. */
  readonly previous: Turn | null;
  /** Changes whenever a turn ends or is reopened. */
  readonly turnKey: number;
  enter(tap: Tap): Refusal | null;
  undo(): Refusal | null;
}

/** What the pad and the turn above it show, beyond the turn itself. */
export class Pad {
  readonly source: TurnSource;
  /** The points pad stays open once its button opened it; opened by key, it lasts one turn. */
  #points = $state<'closed' | 'open' | number>('closed');
  #said = $state.raw<{ text: string; turn: Turn } | null>(null);
  #revisiting = $state.raw<Turn | null>(null);
  #deadThrowAt = -Infinity;
  #isUsed = false;

  constructor(source: TurnSource) {
    this.source = source;
  }

  get showsPoints(): boolean {
    return (
      this.#points === 'open' ||
      this.#points === this.source.turnKey ||
      this.source.turn.typed !== ''
    );
  }

  /** The answer to the last tap, until the turn moves on. */
  get message(): string | null {
    return this.#said?.turn === this.source.turn ? this.#said.text : null;
  }

  /** The previous throw, while it is shown in place of the open one. */
  get revisited(): Turn | null {
    return this.#revisiting === this.source.turn ? this.source.previous : null;
  }

  toggleRevisit(): void {
    this.#revisiting = this.revisited ? null : this.source.turn;
  }

  togglePoints(): void {
    this.#said = null;
    if (!this.showsPoints) this.#points = 'open';
    else if (!this.source.turn.typed || !this.source.enter('C')) this.#points = 'closed';
  }

  /** By key, the digits that follow are always points. Only a second press in a row closes it. */
  beginPoints(): void {
    const { turn, turnKey } = this.source;
    this.#said = null;
    if (turn.typed) this.source.enter('C');
    if (this.#points !== 'open')
      this.#points = this.#points === turnKey && !turn.typed ? 'closed' : turnKey;
  }

  tap(tap: Tap): void {
    const { conditions, turn } = this.source;
    const next = applyTap(conditions, turn, tap);
    if (!this.#report(this.source.enter(tap))) return;
    // A late keep can reopen the last player's turn, and leave it a farkle again.
    const after = next.ok ? next.value : this.source.turn;
    const wasDead = next.ok
      ? after.throws.length > turn.throws.length && !after.throws.at(-1)?.keep
      : after.throws.length === 0;
    const isFull = after.faces.length === after.before.dice;
    if (wasDead) this.#deadThrowAt = performance.now();
    if (wasDead && after.outcome) navigator.vibrate?.(BUZZ.farkle);
    else if (isFull && positionOf(conditions.rules, after).hot) navigator.vibrate?.(BUZZ.hotDice);
  }

  /** A double tap on the button that opened this screen can end on Farkle too. */
  tapFarkleButton(isSecondClick: boolean): void {
    if (isSecondClick && !this.#isUsed) return;
    if (performance.now() - this.#deadThrowAt >= ACKNOWLEDGE_MS) this.tap('F');
    else this.say('That throw is already recorded');
  }

  choose(keep: Keep): void {
    const { revisited } = this;
    const positions = positionsOf((revisited ?? this.source.turn).faces, keep.faces);
    this.tap(revisited ? lateKeepTap(positions) : keepTap(positions));
  }

  toggleDie(position: number): void {
    this.tap(keepTap(toggled(this.source.turn.selection, position)));
  }

  undo(): void {
    const { typed } = this.source.turn;
    // Removing the last digit must not swap the digits for dice under the thumb.
    if (typed && this.#points !== 'open') this.#points = this.source.turnKey;
    this.#said = null;
    this.#report(this.source.undo());
  }

  say(text: string): void {
    this.#said = { text, turn: this.source.turn };
  }

  #report(refusal: Refusal | null): boolean {
    this.#revisiting = null;
    this.#isUsed = true;
    if (!refusal) this.#deadThrowAt = -Infinity;
    else if (refusal.code !== 'noChange') this.say(refusalText(refusal));
    return !refusal;
  }
}
