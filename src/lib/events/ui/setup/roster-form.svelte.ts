import { excerpt } from '$lib/game/names';
import { listed } from '$lib/words/locale';
import { refusalText } from '$lib/words/refusals';
import t from '$messages/eventSetup';
import { RANGES } from '../../record';
import { columnsOf, likelyColumns, withColumn } from '../../roster/columns';
import { MOST_ROWS, guestsIn, isOversized, rosterProblem, type Guest } from '../../roster/roster';
import { sheetIn } from '../../roster/sheet';

interface Entered {
  text: string;
  /** The columns that were chosen by hand, and how the sheet began when they were. */
  choice: { top: string; columns: number[] } | null;
  removed: string[];
}

/** The list of people as it is typed or pasted, and what the organizer has made of it. */
export class RosterForm {
  entered: Entered;
  /** The length of a text that was too long to take. */
  refusedLength = $state(0);
  readonly #sheet = $derived.by(() => sheetIn(this.entered.text));
  readonly #top = $derived(
    (this.#sheet.headings.length > 0 ? this.#sheet.headings : (this.#sheet.rows[0] ?? [])).join(),
  );
  readonly #chosen = $derived.by(() => {
    const { choice } = this.entered;
    return choice?.top === this.#top ? choice.columns : likelyColumns(this.#sheet);
  });
  readonly #all = $derived(guestsIn(this.#sheet, this.#chosen));
  readonly #named = $derived(this.#all.filter(({ name }) => name));
  readonly guests = $derived.by(() =>
    this.#named.filter(({ key }) => !this.entered.removed.includes(key)),
  );
  readonly names = $derived(this.guests.map(({ name }) => name));
  readonly removedCount = $derived(this.#named.length - this.guests.length);
  readonly namelessCount = $derived(this.#all.length - this.#named.length);
  readonly isListed = $derived(this.guests.length > 0 && this.guests.length <= MOST_ROWS);
  /** Each is known by its heading, or else by its first cell. */
  readonly columns = $derived(
    columnsOf(this.#sheet).map((column) => ({
      column,
      label: excerpt(
        this.#sheet.headings[column] ||
          (this.#sheet.rows.find((row) => row[column])?.[column] ?? ''),
      ),
      isChosen: this.#chosen.includes(column),
    })),
  );

  constructor(text: string) {
    this.entered = $state({ text: '', choice: null, removed: [] });
    this.type(text);
  }

  /** Whether a text can be taken. If not, `problem` says so. */
  admits(text: string): boolean {
    this.refusedLength = isOversized(text) ? text.length : 0;
    return this.refusedLength === 0;
  }

  type(text: string): void {
    if (this.admits(text)) this.entered.text = text;
  }

  choose(column: number): void {
    this.entered.choice = {
      top: this.#top,
      columns: withColumn(this.#sheet, this.#chosen, column),
    };
  }

  remove(guests: Guest[]): void {
    this.entered.removed.push(...guests.map(({ key }) => key));
  }

  /** Too few names are pointed out only once Start has been tried. */
  problem(isStarting: boolean): string | null {
    if (this.refusedLength)
      return t.roster.tooLong({ length: this.refusedLength, limit: RANGES.people.max });
    const problem = rosterProblem(this.names);
    if (!problem || (problem.code === 'tooFew' && !isStarting)) return null;
    if (problem.code === 'twins') return t.roster.twins({ names: listed(problem.names) });
    if (problem.code === 'badName')
      return t.roster.badName({ name: problem.name, problem: refusalText(problem.refusal) });
    return t.roster[problem.code](problem);
  }
}
