import { checkNeed } from '$lib/game/entering';
import type { Rules } from '$lib/rules/rules';
import { readFigure } from '$lib/words/figures';
import { refusalText } from '$lib/words/refusals';

function countIn(text: string | null, most: number): number {
  return Math.min(most, Math.max(0, Math.trunc(Number(text)) || 0));
}

/** What the referee is told of the turn around one throw, by an address or by the table. */
export class TurnFacts {
  /** How many dice that throw has, or 0 where nobody said. */
  readonly thrown: number;
  aside = $state('');
  room = $state('');
  isAfterHotDice = $state(false);
  misses = $state(0);

  constructor(query: URLSearchParams, rules: Rules, prefix = '') {
    const given = (key: string): string | null => query.get(prefix + key);
    this.thrown = countIn(given('of'), rules.dice);
    this.aside = given('aside') ?? '';
    this.room = given('room') ?? '';
    this.isAfterHotDice = given('hot') === 'yes';
    this.misses = countIn(given('missed'), rules.lastDieTries - 1);
  }

  get roomProblem(): string | null {
    const refusal = this.room.trim() ? checkNeed(readFigure(this.room)) : null;
    return refusal && refusalText(refusal);
  }

  get pointsNeeded(): number | null {
    return this.room.trim() && !this.roomProblem ? readFigure(this.room) : null;
  }
}
