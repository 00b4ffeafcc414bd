import type { SeenDie } from '../detection';
import type { Face } from '$lib/scoring/dice';

type Shown = Pick<SeenDie, 'face' | 'isSure'>;

/** The dice that the camera saw, while a person puts them right. */
export class DiceEditor {
  dice: Shown[] = $state.raw([]);
  /** The die that the next face replaces. One past the last adds a die. */
  selected: number | null = $state(null);
  /** Once someone has begun, the camera must not change the dice under their finger. */
  isTouched = false;
  readonly faces = $derived(this.dice.map(({ face }) => face));
  readonly #expected: number;

  constructor(dice: Shown[], expected: number) {
    this.dice = dice;
    this.#expected = expected;
    this.#selectNextDoubt();
  }

  select(position: number): void {
    this.isTouched = true;
    this.selected = position;
  }

  setFace(face: Face): void {
    this.#replace({ face, isSure: true });
  }

  remove(): void {
    this.#replace();
  }

  #replace(...dice: Shown[]): void {
    if (this.selected === null) return;
    this.isTouched = true;
    this.dice = this.dice.toSpliced(this.selected, 1, ...dice);
    this.#selectNextDoubt();
  }

  #selectNextDoubt(): void {
    const unsure = this.dice.findIndex(({ isSure }) => !isSure);
    if (unsure >= 0) this.selected = unsure;
    else this.selected = this.dice.length < this.#expected ? this.dice.length : null;
  }
}
