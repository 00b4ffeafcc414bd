import type { Rules } from '$lib/rules/rules';
import { without, type Face } from '$lib/scoring/dice';
import { readTypedDice } from '$lib/scoring/typed-dice';
import { verdictOn, type Setting, type Verdict } from '$lib/scoring/verdict';
import { typedDiceText } from '$lib/words/referee';
import { facesText } from '$lib/words/scoring';
import t from '$messages/referee';
import { rulesFrom } from '../card/from-address';
import { NEXT, throwQuery, type Query } from '$lib/formats/links/throw-query';
import { TurnFacts } from './turn-facts.svelte';

/** What the referee is asked, as it was typed and as it is read. */
export class Dispute {
  asked: { rules: Rules; problem: string | null };
  claim = $state('');
  /** What a photo showed stays in view until the dice are changed by hand. */
  photo = $state.raw<File | null>(null);
  #typed = $state('');
  /** The turn around the dice in the address, and around those that a game is waiting for. */
  readonly #given: TurnFacts;
  readonly #next: TurnFacts | null;
  /** The part of the address that tells of the latter, which a reload must not lose. */
  readonly nextQuery: Query;
  /** How many dice were thrown, while the dice are still those in the address. Otherwise null. */
  #thrown = $state<number | null>(null);

  readonly #dice = $derived(readTypedDice(this.#typed, this.rules.dice));
  readonly faces = $derived(this.#dice.ok ? this.#dice.value : []);
  readonly #diceAside = $derived(
    readTypedDice(this.turn.aside, Math.max(0, this.rules.dice - this.faces.length)),
  );
  readonly setting: Setting = $derived({
    thrown: Math.min(this.#thrown ?? 0, this.turn.thrown, this.rules.dice),
    aside: this.#diceAside.ok ? this.#diceAside.value : [],
    room: this.turn.pointsNeeded,
    isAfterHotDice: this.turn.isAfterHotDice,
    misses: this.turn.misses,
  });

  constructor(query: URLSearchParams) {
    this.asked = $state.raw(rulesFrom(query));
    this.#typed = query.get('dice') ?? '';
    this.claim = query.get('keep') ?? '';
    this.#given = new TurnFacts(query, this.rules);
    this.#next = query.has(`${NEXT}of`) ? new TurnFacts(query, this.rules, NEXT) : null;
    this.nextQuery = Object.fromEntries([...query].filter(([key]) => key.startsWith(NEXT)));
    this.#thrown = Math.max(this.#given.thrown, this.faces.length);
  }

  get rules(): Rules {
    return this.asked.rules;
  }

  /** New dice are the game's next throw, unless they are too many and so must replace its last. */
  get turn(): TurnFacts {
    const next = this.#thrown === null ? this.#next : null;
    return next && this.faces.length <= next.thrown ? next : this.#given;
  }

  get typed(): string {
    return this.#typed;
  }

  /** One die more or less is a change to the same throw. Anything else is a new one. */
  set typed(text: string) {
    const before = this.faces;
    this.#typed = text;
    const changed = without(before, this.faces).length + without(this.faces, before).length;
    if (changed > 1 || this.faces.length <= 1) this.#beginThrow();
  }

  /** All but the rules and the game's next throw, as an address has it. */
  get query(): Query {
    return {
      ...throwQuery(this.faces, this.setting),
      dice: this.#dice.ok ? this.faces.join('') : this.#typed,
      keep: this.claim.replaceAll(' ', ''),
      aside: this.turn.aside.replaceAll(' ', ''),
      room: this.turn.room,
    };
  }

  /** Whether these are fewer dice than a turn begins with, and so are taken to be one whole throw. */
  get isPartial(): boolean {
    const { faces, rules, setting } = this;
    return faces.length < rules.dice && faces.length >= (setting.thrown ?? 0);
  }

  /** Dice that all score are hot only if they were all the dice left, and only a game knows that. */
  verdictUnder(rules: Rules): Verdict {
    const verdict = verdictOn(rules, this.faces, this.setting);
    const isAllLeft = [rules.dice, this.turn.thrown].includes(this.faces.length);
    return verdict.kind === 'hot' && !isAllLeft ? { ...verdict, kind: 'scores' } : verdict;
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

  /** A die that the throw has no room for begins a new one. Only a game knows that of a smaller throw. */
  add(face: Face): void {
    const most = (this.#next && this.#thrown) || this.rules.dice;
    if (this.faces.length > 0 && this.faces.length < most) this.#setFaces([...this.faces, face]);
    else this.setThrow([face]);
    this.photo = null;
  }

  removeLast(): void {
    this.#setFaces(this.faces.slice(0, -1));
    this.photo = null;
  }

  clear(): void {
    this.setThrow([]);
    this.photo = null;
  }

  setThrow(faces: Face[]): void {
    this.#beginThrow();
    this.#setFaces(faces);
  }

  #setFaces(faces: Face[]): void {
    this.#typed = facesText(faces);
    this.claim = '';
  }

  #beginThrow(): void {
    this.#thrown = null;
    // With no game to say otherwise, a new throw owes nothing to the one before it.
    if (this.#next) return;
    this.#given.isAfterHotDice = false;
    this.#given.misses = 0;
  }
}
