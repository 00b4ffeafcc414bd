import { checkName, tidyName } from '$lib/game/names';
import { RANGES, type Settings } from '../../record';
import { ROSTER_LIMIT, rosterIn, rosterProblem } from '../../roster';
import type { Rules } from '$lib/rules/rules';
import { readFigure } from '$lib/words/figures';
import { listed } from '$lib/words/locale';
import { refusalText } from '$lib/words/refusals';
import t from '$messages/eventSetup';
import { rulesFrom } from '$lib/ui/rules/card/from-address';
import { GameLength } from '$lib/ui/library/setup/length.svelte';

type Counted = 'games' | 'size' | 'minutes';
type Fields = Pick<Settings, 'name' | 'seating' | 'ranking' | 'hasFinalTable'> &
  Record<Counted | 'roster', string>;

export class EventForm {
  fields: Fields;
  picked: Rules;
  /** Too few names are pointed out only once Start has been tried. */
  tried = $state(false);
  readonly length = new GameLength(() => this.picked);
  readonly names = $derived.by(() => (this.#isTooLong ? [] : rosterIn(this.fields.roster)));

  constructor(query: URLSearchParams) {
    this.picked = $state.raw(rulesFrom(query).rules);
    this.fields = $state({
      name: '',
      roster: (query.get('players') ?? '').split(',').join('\n'),
      games: query.get('games') ?? '3',
      size: query.get('size') ?? '4',
      minutes: '',
      seating: 'mix',
      ranking: 'total',
      hasFinalTable: false,
    });
  }

  get rules(): Rules {
    return this.length.rules;
  }

  set rules(rules: Rules) {
    this.picked = rules;
    this.length.entered = {};
  }

  get rosterProblem(): string | null {
    if (this.#isTooLong)
      return t.roster.tooLong({ length: this.fields.roster.length, limit: RANGES.people.max });
    const problem = rosterProblem(this.names);
    if (!problem || (problem.code === 'tooFew' && !this.tried)) return null;
    if (problem.code === 'twins') return t.roster.twins({ names: listed(problem.names) });
    if (problem.code === 'badName')
      return t.roster.badName({ name: problem.name, problem: refusalText(problem.refusal) });
    return t.roster[problem.code](problem);
  }

  get nameProblem(): string | null {
    const refusal = tidyName(this.fields.name) ? checkName(this.fields.name, []) : null;
    return refusal && refusalText(refusal);
  }

  get isValid(): boolean {
    const counts = (['games', 'size', 'minutes'] as const).map((key) => this.countProblem(key));
    return (
      !rosterProblem(this.names) &&
      ![this.nameProblem, this.length.problem, ...counts].some(Boolean)
    );
  }

  countProblem(key: Counted): string | null {
    if (key === 'minutes' && !this.fields.minutes.trim()) return null;
    const count = readFigure(this.fields[key]);
    return count >= RANGES[key].min && count <= RANGES[key].max ? null : t.range(RANGES[key]);
  }

  settings(): Settings {
    const { name, games, size, minutes, seating, ranking, hasFinalTable } = this.fields;
    return {
      name: tidyName(name),
      rules: this.rules,
      games: readFigure(games),
      size: readFigure(size),
      minutes: minutes.trim() ? readFigure(minutes) : null,
      seating,
      ranking,
      hasFinalTable,
    };
  }

  get #isTooLong(): boolean {
    return this.fields.roster.length > ROSTER_LIMIT;
  }
}
