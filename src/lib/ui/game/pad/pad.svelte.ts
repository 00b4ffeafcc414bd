import type { HoldCause, Refusal } from '$lib/game/refusals';
import type { DeadThrow } from '$lib/game/turn/dead-throw';
import type { OtherKeep } from '$lib/game/turn/other-keeps';
import type { Tap } from '$lib/game/turn/taps';
import { earlierThrow, type Turn } from '$lib/game/turn/turn';
import type { TurnView } from '$lib/game/turn/view';
import { positionsOf, toggled } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import { holdText, refusalText } from '$lib/words/refusals';

import t from '$messages/pad';

/** The turn that a pad enters: the one in play, or one that is corrected or practised. */
export interface TurnSource {
  readonly view: TurnView;
  /** The turn that has just ended by itself, while a change of keep can still save it. */
  readonly reopenable: Turn | null;
  /** What may really have been kept, after an automatic farkle. */
  readonly otherKeeps: OtherKeep[];
  /** A bare farkle that the table can still put down to the first throw, and what that costs. */
  readonly firstThrowCost: number | null;
  /** Changes whenever a turn ends or is reopened. */
  readonly turnKey: number;
  /** Changes with every tap and every Undo. */
  readonly tapKey: unknown;
  /** Whether the table chose the points pad. */
  prefersPoints: boolean;
  /** Why points cannot be typed here, if they cannot. */
  readonly whyNoPoints?: string;
  /** In a shared game, what another phone has just done, while that holds this one. */
  readonly hold?: HoldCause | null;
  refuseIfHeld?(): Refusal | null;
  enter(taps: Tap[]): Refusal | null;
  readonly canUndo: boolean;
  undo(): Refusal | null;
  tapsToUndo(): Tap[];
  readonly doubt: {
    /** What is recorded already, and may be all that a tap on Farkle would now mean. */
    find(): DeadThrow | null;
    /** The table has said that it was, so the next tap is not in doubt. */
    settle(): void;
  };
}

/** What the pad and the turn above it show, beyond the turn itself. */
export class Pad {
  readonly source: TurnSource;
  /** Whether the camera stands in for the six faces. */
  isFilmed = $state(false);
  /** The turn for which a key opened the points pad. It closes again after that one. */
  #pointsFor = $state<number | null>(null);
  #said = $state.raw<{ text: string; turn: Turn } | null>(null);
  #revisiting = $state.raw<{ back: number; during: Turn } | null>(null);
  #asked = $state.raw<{ about: DeadThrow; tapKey: unknown } | null>(null);
  #undone = $state.raw<{ taps: Tap[]; tapKey: unknown } | null>(null);
  #countingFor = $state.raw<Turn | null>(null);

  constructor(source: TurnSource) {
    this.source = source;
  }

  get #turn(): Turn {
    return this.source.view.turn;
  }

  get showsPoints(): boolean {
    const { prefersPoints, turnKey, view } = this.source;
    return prefersPoints || this.#pointsFor === turnKey || view.isTyped;
  }

  get isHeld(): boolean {
    return Boolean(this.source.hold);
  }

  /** Whose phone this one is waiting for. */
  get holdMessage(): string | null {
    return this.source.hold ? holdText(this.source.hold) : null;
  }

  /** The answer to the last tap, until the turn moves on. */
  get message(): string | null {
    return this.#said?.turn === this.#turn ? (this.holdMessage ?? this.#said.text) : null;
  }

  /**
   * The turn as it stood a number of keeps back, while that is shown in place of the open throw.
   * At 0 it is the whole of a turn that can be reopened.
   */
  get revisited(): { turn: Turn; back: number } | null {
    if (this.#revisiting?.during !== this.#turn) return null;
    const { back } = this.#revisiting;
    const whole = this.source.reopenable ?? this.#turn;
    const turn = back === 0 ? whole : earlierThrow(whole, back);
    return turn && { turn, back };
  }

  /** What a tap on Farkle may only have repeated, while the table is asked whether it did. */
  get askedAbout(): DeadThrow | null {
    return this.#asked && this.#asked.tapKey === this.source.tapKey ? this.#asked.about : null;
  }

  /** The taps that Undo has just taken back. */
  get undone(): Tap[] {
    return this.#undone && this.#undone.tapKey === this.source.tapKey ? this.#undone.taps : [];
  }

  get hasOffer(): boolean {
    return this.source.view.offer !== null || this.source.firstThrowCost !== null;
  }

  /** Whether a take-over of a typed total waits to be told how many dice were left. */
  get asksForDice(): boolean {
    return this.#countingFor === this.#turn;
  }

  takeOver(dice = this.source.view.offer?.dice): void {
    if (this.#isRefusedByHold()) return;
    if (dice === null) this.#countingFor = this.asksForDice ? null : this.#turn;
    else if (dice) this.tap({ kind: 'takeOver', dice });
    else this.#report({ code: 'noOffer' });
  }

  /** Goes this many keeps back from the throw that is shown. */
  revisit(back: number): void {
    this.#said = null;
    this.#revisiting = { back: back + (this.revisited?.back ?? 0), during: this.#turn };
  }

  /** Shows the turn that has just ended, with the keeps that may have been the real one. */
  revisitLastTurn(): void {
    this.revisit(this.source.otherKeeps.length > 0 ? 0 : 1);
  }

  closeRevisit(): void {
    this.#revisiting = null;
  }

  togglePoints(): void {
    if (this.#refusesPoints()) return;
    if (this.source.view.isTyped && this.#isRefusedByHold()) return;
    const opens = !this.showsPoints;
    this.#said = null;
    this.#pointsFor = null;
    this.#revisiting = null;
    if (this.source.view.isTyped) {
      this.source.enter([{ kind: 'clear' }]);
      this.#said = { text: t.status.cleared, turn: this.#turn };
    }
    this.source.prefersPoints = opens;
  }

  /** By key, the digits that follow are always points. Only a second press in a row closes it. */
  beginPoints(): void {
    if (this.#refusesPoints() || this.#isRefusedByHold()) return;
    const { view, turnKey } = this.source;
    this.#said = null;
    if (view.turn.typed && view.turn.amounts.length === 0) this.source.enter([{ kind: 'clear' }]);
    this.#pointsFor = this.#pointsFor === turnKey && !view.isTyped ? null : turnKey;
  }

  /** Enters these taps as one action. */
  tap(...taps: Tap[]): void {
    this.#report(this.source.enter(taps));
  }

  tapFarkleButton(): void {
    if (this.#isRefusedByHold()) return;
    const about = this.source.doubt.find();
    if (about) this.#asked = { about, tapKey: this.source.tapKey };
    else this.tap({ kind: 'farkle' });
  }

  /** Any faces since that throw were the rest of it, and must not begin the next one. */
  answerAlreadyRecorded(): void {
    const leftover = this.askedAbout?.facesSince ?? 0;
    for (let face = 0; face < leftover; face++) this.source.undo();
    this.source.doubt.settle();
    this.#asked = null;
  }

  choose(keep: Keep): void {
    const { turn = this.#turn, back } = this.revisited ?? {};
    const positions = positionsOf(turn.faces, keep.faces);
    this.tap(back ? { kind: 'lateKeep', back, positions } : { kind: 'keep', positions });
  }

  /** Takes a keep that is not the selected one, and rolls on or banks with it. */
  take(keep: Keep, kind: 'roll' | 'bank'): void {
    this.tap({ kind: 'keep', positions: positionsOf(this.#turn.faces, keep.faces) }, { kind });
  }

  toggleDie(position: number): void {
    this.tap({ kind: 'keep', positions: toggled(this.#turn.selection, position) });
  }

  undo(): void {
    if (this.asksForDice) {
      this.#countingFor = null;
      return;
    }
    if (this.#isRefusedByHold()) return;
    // Removing the last digit must not swap the digits for dice under the thumb.
    if (this.source.view.isTyped) this.#pointsFor = this.source.turnKey;
    this.#said = null;
    const taps = this.source.tapsToUndo();
    this.#report(this.source.undo());
    this.#undone = { taps, tapKey: this.source.tapKey };
  }

  #refusesPoints(): boolean {
    const text = this.source.whyNoPoints;
    if (text) this.#said = { text, turn: this.#turn };
    return Boolean(text);
  }

  /** For a tap that changes the pad too, which must not happen if the tap itself does not count. */
  #isRefusedByHold(): boolean {
    const refusal = this.source.refuseIfHeld?.() ?? null;
    if (refusal) this.#report(refusal);
    return refusal !== null;
  }

  #report(refusal: Refusal | null): void {
    // The total will be typed again from its P, which must then open the digits and not close them.
    if (refusal?.code === 'held') this.#pointsFor = null;
    this.#revisiting = null;
    this.#asked = null;
    if (refusal && refusal.code !== 'noChange')
      this.#said = { text: refusalText(refusal), turn: this.#turn };
  }
}
