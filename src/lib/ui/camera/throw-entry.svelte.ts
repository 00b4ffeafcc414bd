import { facesOf, type Hint, type Sight } from '$lib/camera/sight';
import { diceInPlay, wayFor, type DiceInPlay } from '$lib/camera/table/dice-in-play';
import type { Split } from '$lib/camera/table/split';
import { Watch, type Doubt } from '$lib/camera/table/watch';
import type { Game } from '$lib/game/record/record';
import { cameraTaps } from '$lib/game/turn/next-throw';
import { sortFaces, type Face } from '$lib/scoring/dice';
import t from '$messages/camera';
import type { Pad } from '../pad/pad.svelte';
import { enteredText } from './camera-text';
import { Mending } from './mending.svelte';

export interface DoubtfulThrow {
  doubt: Doubt | 'asked';
  hint: Hint | null;
  split: Split;
  mending: Mending;
}

/** What the camera knew of the table when it was last closed, as it is for a look at the sheet. */
let left: { gameId: string; moment: string; watch: Watch } | null = null;

/** Turns what the camera sees into throws of a game, and into questions where it is in doubt. */
export class ThrowEntry {
  readonly #pad: () => Pad;
  readonly #game: () => Game;
  readonly #watch: Watch;
  /** The latest dice that were not taken for a throw, in case a person says that they are one. */
  #passedOver: Split | null = null;
  #asked = $state.raw<(DoubtfulThrow & { moment: string; inPlay: DiceInPlay }) | null>(null);
  #said = $state.raw<{ text: string; moment: string } | null>(null);

  readonly inPlay = $derived.by(() => diceInPlay(this.#game(), this.#pad().source.view));

  /** Changes when a face is entered or undone or a turn ends, but not with the choice of keep. */
  readonly #moment = $derived.by(() => {
    const { turnKey, view } = this.#pad().source;
    const faces = view.turn.throws.flatMap((thrown) => thrown.faces);
    return `${turnKey} ${faces.length + view.turn.faces.length}`;
  });

  constructor(pad: () => Pad, game: () => Game) {
    this.#pad = pad;
    this.#game = game;
    const isWhereLeft = left?.gameId === game().id && left.moment === this.#moment;
    this.#watch = left && isWhereLeft ? left.watch : new Watch();
  }

  get question(): DoubtfulThrow | null {
    return this.#asked?.moment === this.#moment ? this.#asked : null;
  }

  /** What the camera last did, until the game moves on. */
  get news(): string | null {
    return this.#said?.moment === this.#moment ? this.#said.text : null;
  }

  /** Takes dice that have come to rest. Someone who gives a photo is always given an answer. */
  consider(sight: Sight, from: 'video' | 'photo'): void {
    if (!this.inPlay.ok || this.question?.mending.isTouched) return;
    const inPlay = this.inPlay.value;
    const call = this.#watch.judge(sight, inPlay);
    this.#passedOver = null;
    if (call.kind === 'enter') this.#enter(call, facesOf(call.thrown), inPlay);
    else if (call.kind === 'ask') this.#ask(call.doubt, call, sight, inPlay);
    else if (from === 'photo' && sight.dice.length > 0) this.check(sight);
    else if (call.kind === 'alike' || call.kind === 'gathered') {
      this.#passedOver = call;
      this.#say(t[call.kind]);
    } else if (call.kind === 'disturbed' && inPlay.isMidTurn) this.#say(t.disturbed);
    else if ([t.alike, t.gathered, t.disturbed].some((text) => text === this.news))
      this.#said = null;
  }

  /** Asks about the dice in view, whatever the camera made of them. */
  check(sight: Sight): void {
    if (!this.inPlay.ok) return;
    const split = this.#passedOver ?? this.#watch.split(sight, this.inPlay.value);
    const isAllAside = split.thrown.length === 0;
    this.#ask(
      'asked',
      isAllAside ? { thrown: sight.dice, aside: [] } : split,
      sight,
      this.inPlay.value,
    );
  }

  /** Deals with a question that the game has moved on from. */
  follow(): void {
    const asked = this.#asked;
    if (!asked || asked.moment === this.#moment) return;
    const dice = [...asked.split.thrown, ...asked.split.aside];
    const inPlay = this.inPlay.ok ? this.inPlay.value : null;
    const wereTooMany = asked.doubt === 'count' || asked.doubt === 'mixed';
    // The next player often throws before anyone has tapped Bank.
    if (wereTooMany && inPlay && !inPlay.isMidTurn && dice.length === inPlay.ways[0].dice)
      this.#ask('asked', { thrown: dice, aside: [] }, asked, inPlay);
    else this.dismiss();
  }

  confirm(): void {
    const { question, inPlay } = this;
    if (question && inPlay.ok) this.#enter(question.split, question.mending.faces, inPlay.value);
  }

  dismiss(): void {
    if (this.#asked) this.#watch.dealtWith(this.#asked.split, this.#asked.inPlay);
    this.#asked = null;
  }

  /** Keeps how the dice lay, for when the camera comes back to the same point of the game. */
  leave(): void {
    left = { gameId: this.#game().id, moment: this.#moment, watch: this.#watch };
  }

  #ask(
    doubt: DoubtfulThrow['doubt'],
    split: Split,
    { hint }: Pick<Sight, 'hint'>,
    inPlay: DiceInPlay,
  ): void {
    const mending = new Mending(split.thrown, inPlay.ways[0].dice);
    mending.isTouched = doubt === 'asked';
    this.#asked = { doubt, hint, split, mending, inPlay, moment: this.#moment };
    this.#said = null;
  }

  #enter(split: Split, seen: Face[], inPlay: DiceInPlay): void {
    const faces = sortFaces(seen);
    const way = wayFor(inPlay, faces.length, facesOf(split.aside));
    if (!way) return;
    const before = this.#moment;
    this.#pad().tap(...cameraTaps(way, faces));
    // The pad says why, if the game refused it.
    if (this.#moment === before) return;
    this.#watch.dealtWith(split, inPlay);
    this.#asked = null;
    this.#passedOver = null;
    this.#say(enteredText(way, faces));
  }

  #say(text: string): void {
    this.#said = { text, moment: this.#moment };
  }
}
