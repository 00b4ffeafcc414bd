import { checkName, tidyName } from '$lib/game/names';
import { RANGES, type Settings } from '../../record';
import type { Rules } from '$lib/rules/rules';
import { readFigure } from '$lib/words/figures';
import { refusalText } from '$lib/words/refusals';
import t from '$messages/eventSetup';
import { rulesFrom } from '$lib/ui/rules/card/from-address';
import { GameLength } from '$lib/ui/library/setup/length.svelte';
import { RosterForm } from './roster-form.svelte';

type Counted = 'games' | 'size' | 'minutes';
type Fields = Pick<Settings, 'name' | 'seating' | 'ranking' | 'hasFinalTable'> &
  Record<Counted, string>;

export class EventForm {
  fields: Fields;
  picked: Rules;
  readonly roster: RosterForm;
  readonly length = new GameLength(() => this.picked);

  constructor(query: URLSearchParams) {
    this.picked = $state.raw(rulesFrom(query).rules);
    this.roster = new RosterForm((query.get('players') ?? '').split(',').join('\n'));
    this.fields = $state({
      name: '',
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

  get nameProblem(): string | null {
    const refusal = tidyName(this.fields.name) ? checkName(this.fields.name, []) : null;
    return refusal && refusalText(refusal);
  }

  get isValid(): boolean {
    const counts = (['games', 'size', 'minutes'] as const).map((key) => this.countProblem(key));
    return ![this.roster.problem(true), this.nameProblem, this.length.problem, ...counts].some(
      Boolean,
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
}
