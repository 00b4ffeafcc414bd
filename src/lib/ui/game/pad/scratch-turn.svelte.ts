import type { Refusal } from '$lib/game/refusals';
import { applyTaps, readTurn } from '$lib/game/turn/apply-tap';
import { deadThrowIn, type DeadThrow } from '$lib/game/turn/dead-throw';
import type { Conditions } from '$lib/game/turn/position';
import { asOneAction, lastAction, withoutLastAction, type Tap } from '$lib/game/turn/taps';
import { isBareFarkle } from '$lib/game/turn/turn';
import { viewOf, type TurnView } from '$lib/game/turn/view';
import type { TurnSource } from './pad.svelte';

/** A turn that is entered outside any record: a correction, or practice. */
export class ScratchTurn implements TurnSource {
  readonly turnKey = 0;
  readonly reopenable = null;
  readonly otherKeeps = [];
  prefersPoints = $state(false);
  taps = $state.raw<Tap[]>([]);
  readonly #conditions: Conditions;
  readonly view: TurnView;
  /** The face that ended a dead throw which the table has been asked about. */
  #settledTap: Tap | undefined;
  readonly doubt = {
    find: (): DeadThrow | null => {
      const dead = deadThrowIn(this.view.turn, this.taps);
      const isOpen = dead && this.taps.at(-1 - dead.facesSince) !== this.#settledTap;
      return isOpen ? dead : null;
    },
    settle: (): void => {
      this.#settledTap = this.taps.at(-1);
    },
  };

  constructor(conditions: Conditions) {
    this.#conditions = conditions;
    this.view = $derived(viewOf(conditions, readTurn(conditions, this.taps)));
  }

  get tapKey(): Tap[] {
    return this.taps;
  }

  get firstThrowCost(): number | null {
    return isBareFarkle(this.view.turn) ? this.#conditions.rules.blankPenalty : null;
  }

  get canUndo(): boolean {
    return this.taps.length > 0;
  }

  enter(taps: Tap[]): Refusal | null {
    const next = applyTaps(this.#conditions, this.view.turn, taps);
    if (!next.ok) return next.refusal;
    this.taps = [...this.taps, ...asOneAction(taps)];
    return null;
  }

  tapsToUndo(): Tap[] {
    return lastAction(this.taps);
  }

  undo(): Refusal | null {
    if (!this.canUndo) return { code: 'nothingToUndo' };
    this.taps = withoutLastAction(this.taps);
    return null;
  }
}
