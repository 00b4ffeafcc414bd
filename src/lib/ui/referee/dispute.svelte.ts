import { checkNeed } from '$lib/game/entering';
import type { Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import { readTypedDice } from '$lib/scoring/typed-dice';
import type { Setting } from '$lib/scoring/verdict';
import { readFigure } from '$lib/words/figures';
import { typedDiceText } from '$lib/words/referee';
import { refusalText } from '$lib/words/refusals';
import { facesText } from '$lib/words/scoring';
import t from '$messages/referee';
import { rulesFrom } from '../rules/from-address';
import { throwQuery } from './throw-query';

function countIn(query: URLSearchParams, key: string, most: number): number {
  return Math.min(most, Math.max(0, Math.trunc(Number(query.get(key))) || 0));
}

/** What the referee is asked, as it was typed and as it is read. */
export class Dispute {
  asked: { rules: Rules; problem: string | null };
  typed = $state('');
  claim = $state('');
  aside = $state('');
  room = $state('');
  isAfterHotDice = $state(false);
  misses = $state(0);
  /** How many dice a game says were thrown, where only some of them were entered. */
  #thrown = $state(0);

  readonly #dice = $derived(readTypedDice(this.typed, this.rules.dice));
  readonly faces = $derived(this.#dice.ok ? this.#dice.value : []);
  readonly #diceAside = $derived(
    readTypedDice(this.aside, Math.max(0, this.rules.dice - this.faces.length)),
  );
  readonly setting: Setting = $derived({
    thrown: Math.min(this.#thrown, this.rules.dice),
    aside: this.#diceAside.ok ? this.#diceAside.value : [],
    room: this.room.trim() && !this.roomProblem ? readFigure(this.room) : null,
    isAfterHotDice: this.isAfterHotDice,
    misses: this.misses,
  });

  constructor(query: URLSearchParams) {
    this.asked = $state.raw(rulesFrom(query));
    this.typed = query.get('dice') ?? '';
    this.claim = query.get('keep') ?? '';
    this.aside = query.get('aside') ?? '';
    this.room = query.get('room') ?? '';
    this.#thrown = countIn(query, 'of', this.rules.dice);
    this.isAfterHotDice = query.get('hot') === 'yes';
    this.misses = countIn(query, 'missed', this.rules.lastDieTries - 1);
  }

  get rules(): Rules {
    return this.asked.rules;
  }

  /** All but the rules, as an address has it. */
  get query(): Record<string, string | undefined> {
    return {
      ...throwQuery(this.faces, this.setting),
      dice: this.#dice.ok ? this.faces.join('') : this.typed,
      keep: this.claim.replaceAll(' ', ''),
      aside: this.aside.replaceAll(' ', ''),
      room: this.room,
    };
  }

  get diceProblem(): string | null {
    return this.#dice.ok ? null : typedDiceText(this.#dice.refusal);
  }

  get asideProblem(): string | null {
    if (this.#diceAside.ok) return null;
    const { refusal } = this.#diceAside;
    return refusal.code === 'tooManyDice'
      ? t.asideTooMany({ dice: this.rules.dice })
      : typedDiceText(refusal);
  }

  get roomProblem(): string | null {
    const refusal = this.room.trim() ? checkNeed(readFigure(this.room)) : null;
    return refusal && refusalText(refusal);
  }

  /** A new throw owes nothing to the one that a game sent. */
  setFaces(faces: Face[], { isNewThrow = faces.length <= 1 } = {}): void {
    if (isNewThrow) {
      this.#thrown = 0;
      this.isAfterHotDice = false;
      this.misses = 0;
    }
    this.typed = facesText(faces);
    this.claim = '';
  }
}
