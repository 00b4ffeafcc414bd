import { facesOf, type Hint, type Detection } from '../detection';
import { diceInPlay, wayFor, type DiceInPlay } from '../tracking/dice-in-play';
import type { Split } from '../tracking/split';
import { Watch, type Call, type Doubt } from '../tracking/watch';
import type { Game } from '$lib/game/record/record';
import { cameraTaps } from '$lib/game/turn/next-throw';
import { sortFaces, type Face } from '$lib/scoring/dice';
import t from '$messages/camera';
import type { Pad } from '$lib/ui/game/pad/pad.svelte';
import { enteredText } from './camera-text';
import { DiceEditor } from './dice-editor.svelte';

export interface DoubtfulThrow {
  doubt: Doubt | 'asked';
  hint: Hint | null;
  split: Split;
  editor: DiceEditor;
}

type Origin = 'video' | 'photo';

interface Asked extends DoubtfulThrow {
  from: Origin;
  turnKey: number;
  moment: string;
  inPlay: DiceInPlay;
}

/** What the camera knew of the table when it was last closed, perhaps for a look at the sheet. */
let left: { moment: string; watch: Watch } | null = null;

/** Turns what the camera sees into throws of a game, and into questions where it is in doubt. */
export class ThrowEntry {
  readonly #pad: () => Pad;
  readonly #game: () => Game;
  readonly #watch: Watch;
  /** The latest dice that were not taken for a throw, in case a person says that they are one. */
  #passedOver: Split | null = null;
  #asked = $state.raw<Asked | null>(null);
  #said = $state.raw<{ text: string; moment: string } | null>(null);

  readonly inPlay = $derived.by(() => diceInPlay(this.#game(), this.#pad().source.view));

  /** Changes when a face is entered or undone or a turn ends, but not with the choice of keep. */
  readonly moment = $derived.by(() => {
    const { turnKey, view } = this.#pad().source;
    const faces = [...view.turn.throws.flatMap((thrown) => thrown.faces), ...view.turn.faces];
    return `${this.#game().id} ${turnKey} ${faces.join('')}`;
  });

  /** The latest moment, and when something other than the camera last moved the game on. */
  #followed: { moment: string; movedAt: number };

  constructor(pad: () => Pad, game: () => Game) {
    this.#pad = pad;
    this.#game = game;
    this.#watch = left?.moment === this.moment ? left.watch : new Watch();
    this.#followed = { moment: this.moment, movedAt: -Infinity };
  }

  get question(): DoubtfulThrow | null {
    return this.#asked?.moment === this.moment ? this.#asked : null;
  }

  /** What the camera last did, until the game moves on. */
  get news(): string | null {
    return this.#said?.moment === this.moment ? this.#said.text : null;
  }

  /**
   * Takes dice that have come to rest. A slow phone reads several throws in a row, so only a change
   * that the camera did not make itself puts them out of date.
   */
  considerVideo(detection: Detection): void {
    this.follow();
    if (!this.inPlay.ok || this.question?.editor.isTouched) return;
    const inPlay = this.inPlay.value;
    const call = this.#watch.judge(detection, inPlay);
    this.#passedOver = null;
    if (call.kind === 'enter' || call.kind === 'ask') {
      const isLate = (detection.seenAt ?? Infinity) < this.#followed.movedAt;
      if (isLate) this.#drop('video', call, inPlay);
      else this.#take('video', call, detection, inPlay);
    } else if (call.kind === 'alike' || call.kind === 'gathered') {
      this.#passedOver = call;
      this.#say(t[call.kind]);
    } else if (call.kind === 'disturbed' && inPlay.isMidTurn) this.#say(t.disturbed);
    else if ([t.alike, t.gathered, t.disturbed].some((text) => text === this.news))
      this.#said = null;
  }

  /** Takes a photo that was begun at this moment. Someone who gives one is always answered. */
  considerPhoto(detection: Detection, moment: string): void {
    this.follow();
    if (detection.dice.length === 0) this.#said = null;
    else if (moment !== this.moment) this.#say(t.late.photo);
    else if (this.inPlay.ok && !this.question?.editor.isTouched) {
      const call = this.#watch.judge(detection, this.inPlay.value);
      this.#passedOver = null;
      if (call.kind !== 'enter' && call.kind !== 'ask') this.check(detection, 'photo');
      else this.#take('photo', call, detection, this.inPlay.value);
    }
  }

  /** Asks about the dice in view, whatever the camera made of them. */
  check(detection: Detection, from: Origin = 'video'): void {
    if (!this.inPlay.ok) return;
    const split = this.#passedOver ?? this.#watch.split(detection, this.inPlay.value);
    const shown = split.thrown.length === 0 ? { thrown: detection.dice, aside: [] } : split;
    this.#ask(from, 'asked', shown, detection, this.inPlay.value);
  }

  /** Notes that the game has moved on, and deals with any question that it has left behind. */
  follow(): void {
    if (this.#followed.moment === this.moment) return;
    this.#followed = { moment: this.moment, movedAt: performance.now() };
    this.#passedOver = null;
    const asked = this.#asked;
    if (!asked || asked.moment === this.moment) return;
    const dice = [...asked.split.thrown, ...asked.split.aside];
    const inPlay = this.inPlay.ok ? this.inPlay.value : null;
    const wereTooMany = asked.doubt === 'count' || asked.doubt === 'mixed';
    const isNextTurn = asked.turnKey !== this.#pad().source.turnKey && inPlay?.isMidTurn === false;
    // The next player often throws before anyone has tapped Bank. Nobody takes a photo that early.
    if (asked.from === 'video' && wereTooMany && isNextTurn && dice.length === inPlay.ways[0].dice)
      this.#ask('video', 'asked', { thrown: dice, aside: [] }, asked, inPlay);
    else this.#drop(asked.from, asked.split, asked.inPlay);
  }

  confirm(): void {
    const { question, inPlay } = this;
    if (question && inPlay.ok) this.#enter(question.split, question.editor.faces, inPlay.value);
  }

  dismiss(): void {
    if (this.#asked) this.#watch.dealtWith(this.#asked.split, this.#asked.inPlay);
    this.#asked = null;
  }

  /** Keeps how the dice lay, for when the camera comes back to the same point of the game. */
  leave(): void {
    left = { moment: this.moment, watch: this.#watch };
  }

  #take(from: Origin, call: Call, detection: Detection, inPlay: DiceInPlay): void {
    if (call.kind === 'ask') this.#ask(from, call.doubt, call, detection, inPlay);
    // Another phone may be entering this very throw.
    else if (this.#pad().isHeld) this.#ask(from, 'asked', call, detection, inPlay);
    else this.#enter(call, facesOf(call.thrown), inPlay);
  }

  /** Lets go of a throw that the game has moved on from. Its dice may lie there a while yet. */
  #drop(from: Origin, split: Split, inPlay: DiceInPlay): void {
    this.#watch.dealtWith(split, inPlay);
    this.#asked = null;
    this.#say(t.late[from]);
  }

  #ask(
    from: Origin,
    doubt: DoubtfulThrow['doubt'],
    split: Split,
    { hint }: Pick<Detection, 'hint'>,
    inPlay: DiceInPlay,
  ): void {
    const editor = new DiceEditor(split.thrown, inPlay.ways[0].dice);
    editor.isTouched = doubt === 'asked';
    const { turnKey } = this.#pad().source;
    this.#asked = { doubt, hint, split, editor, from, inPlay, turnKey, moment: this.moment };
    this.#said = null;
  }

  #enter(split: Split, seen: Face[], inPlay: DiceInPlay): void {
    const faces = sortFaces(seen);
    const way = wayFor(inPlay, faces.length, facesOf(split.aside));
    if (!way) return;
    const before = this.moment;
    this.#pad().tap(...cameraTaps(way, faces));
    // The pad says why, if the game refused it or another phone has the turn.
    if (this.moment === before) return;
    this.#followed.moment = this.moment;
    this.#watch.dealtWith(split, inPlay);
    this.#asked = null;
    this.#passedOver = null;
    this.#say(enteredText(way, faces));
  }

  #say(text: string): void {
    this.#said = { text, moment: this.moment };
  }
}
