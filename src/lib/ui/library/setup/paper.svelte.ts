import {
  checkPaperRound,
  checkPaperStreak,
  checkPaperTotal,
  impliesOnBoard,
  type PaperSheet,
} from '$lib/game/from-paper';
import type { Refusal } from '$lib/game/refusals';
import type { Rules } from '$lib/rules/rules';
import { readFigure, readSignedFigure } from '$lib/words/figures';
import { refusalText } from '$lib/words/refusals';

/** One side's line of a paper sheet, as it was entered. */
export interface PaperFields {
  total: string;
  /** Null until the table says, when the total decides. */
  isIn: boolean | null;
  streak: number;
}

export function blankPaper(): PaperFields {
  return { total: '', isIn: null, streak: 0 };
}

/** A sign alone is a total that is about to be typed. */
function totalOf({ total }: PaperFields): number {
  return /^[\s+\-−–—]*$/.test(total) ? 0 : readSignedFigure(total);
}

function worded(refusal: Refusal | null): string | null {
  return refusal && refusalText(refusal);
}

/** The game on paper that a table is carrying on from, if it is. */
export class PaperForm {
  isOn = $state(false);
  round = $state('');
  /** The line of the side whose turn it is. Null for the one that started the game. */
  up = $state.raw<PaperFields | null>(null);
  readonly #rules: () => Rules;
  readonly #lines: () => PaperFields[];

  constructor(rules: () => Rules, lines: () => PaperFields[]) {
    this.#rules = rules;
    this.#lines = lines;
  }

  get isValid(): boolean {
    const isSound = (line: PaperFields): boolean =>
      !this.totalProblem(line) && !this.streakProblem(line);
    return !this.isOn || (!this.roundProblem && this.#lines().every(isSound));
  }

  get roundProblem(): string | null {
    return worded(checkPaperRound(this.#rules(), this.#round));
  }

  isIn(line: PaperFields): boolean {
    // A total that is still being typed may be no number yet.
    return line.isIn ?? impliesOnBoard(this.#rules(), totalOf(line) || 0);
  }

  totalProblem(line: PaperFields): string | null {
    return worded(checkPaperTotal(this.#rules(), totalOf(line)));
  }

  streakProblem(line: PaperFields): string | null {
    return worded(checkPaperStreak(this.#rules(), this.#streakOf(line)));
  }

  /** `starter` is the index of the side that started the game. */
  sheet(starter: number): PaperSheet {
    const lines = this.#lines();
    const up = lines.findIndex((line) => line === this.up);
    return {
      scores: lines.map((line) => ({
        total: totalOf(line),
        isIn: this.isIn(line),
        streak: this.#streakOf(line),
      })),
      round: this.#round,
      up: up < 0 ? starter : up,
    };
  }

  get #round(): number {
    return this.round.trim() ? readFigure(this.round) : 1;
  }

  /** Rules with no penalty do not ask for it. */
  #streakOf({ streak }: PaperFields): number {
    return this.#rules().streak ? streak : 0;
  }
}
