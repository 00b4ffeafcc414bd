import type { Refusal } from '$lib/game/refusals';
import { parseTaps, type Tap } from '$lib/game/turn/taps';
import { PRESETS } from '$lib/rules/presets';
import type { Face } from '$lib/scoring/dice';
import { isSameData } from '$lib/util/plain-data';
import { drawnFaces } from '$lib/words/scoring';
import t from '$messages/learn';
import type { Prompt } from '$lib/ui/game/pad/likely-tap';
import { ScratchTurn } from '$lib/ui/game/pad/scratch-turn.svelte';

/** Each step of the guided turns: what it says, and the taps that it waits for. */
const STEPS = (
  [
    { name: 'firstThrow', taps: '2 2 2 5 6 6' },
    { name: 'rollOn', taps: 'R' },
    { name: 'secondThrow', taps: '1 4' },
    { name: 'bank', taps: 'B' },
    { name: 'farkle', taps: '2 2 3 4 6 6' },
  ] as const
).map(({ name, taps }) => ({ name, taps: parseTaps(taps) }));

const facesIn = (taps: Tap[]): Face[] =>
  taps.flatMap((tap) => (tap.kind === 'face' ? [tap.face] : []));

/** Two turns on the real pad, which takes only the taps that the lesson asks for. */
export class Lesson extends ScratchTurn {
  readonly whyNoPoints = t.noPoints;
  step = $state(0);
  /** The taps that this step still waits for. Faces may come in any order. */
  #wanted = $state.raw(STEPS[0].taps);
  /** Whether the last tap was not one of them. */
  hasStrayed = $state(false);

  constructor() {
    super({ rules: PRESETS.farkel, isIn: true, room: null, lastBank: null });
  }

  get isDone(): boolean {
    return this.step === STEPS.length;
  }

  get progress(): string {
    return t.progress({ step: this.step + 1, steps: STEPS.length });
  }

  get text(): string {
    const { name, taps } = STEPS[this.step];
    const text = t.step[name];
    return typeof text === 'string' ? text : text({ dice: drawnFaces(facesIn(taps)) });
  }

  get prompt(): Prompt {
    const kind = this.#wanted.at(0)?.kind;
    return kind === 'roll' || kind === 'bank' ? kind : 'elsewhere';
  }

  get hint(): string {
    const faces = facesIn(this.#wanted);
    return faces.length > 0 ? t.stillToTap({ dice: drawnFaces(faces) }) : t.followStep;
  }

  enter(taps: Tap[]): Refusal | null {
    const index = this.#wanted.findIndex((tap) => isSameData([tap], taps));
    this.hasStrayed = index < 0;
    if (this.hasStrayed) return { code: 'noChange' };
    super.enter(taps);
    this.#wanted = this.#wanted.toSpliced(index, 1);
    if (this.#wanted.length === 0) this.#nextStep();
    return null;
  }

  /** Goes back to the start of the step. */
  undo(): Refusal | null {
    const { taps } = STEPS[this.step];
    this.taps = this.taps.slice(0, this.taps.length - taps.length + this.#wanted.length);
    this.#wanted = taps;
    this.hasStrayed = false;
    return null;
  }

  #nextStep(): void {
    this.step += 1;
    if (this.view.turn.outcome) this.taps = [];
    this.#wanted = STEPS[this.step]?.taps ?? [];
  }
}
