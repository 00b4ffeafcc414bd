import { fromPaper } from '$lib/game/from-paper';
import { checkName, excerpt, nameKey, tidyName } from '$lib/game/names';
import {
  checkHeadStart,
  dealingOrder,
  dealt,
  sidesOf,
  undealt,
  type Setup,
} from '$lib/game/new-game';
import { PLAYER_RANGE, type AdviceMode, type Player } from '$lib/game/record/record';
import { rollOff, type RollOffDie, type RollOffState } from '$lib/game/roll-off';
import { matchTypedNames } from '$lib/reports/people/typed-names';
import { DEFAULT_PRESET, PRESETS } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import type { Face } from '$lib/scoring/dice';
import { register } from '$lib/storage/library/people.svelte';
import { newId } from '$lib/util/id';
import { readFigure } from '$lib/words/figures';
import { listed } from '$lib/words/locale';
import { refusalText } from '$lib/words/refusals';
import t from '$messages/setup';
import { GameLength, type EnteredLength } from './length.svelte';
import { PaperForm, blankPaper, type PaperFields } from './paper.svelte';

interface SeatFields {
  name: string;
  /** As typed. A team's are those of its first seat. */
  headStart: string;
  paper: PaperFields;
  /** An old name of somebody's, where the table has said that it means someone else in this seat. */
  someoneElse?: string;
}

type Settings = Pick<Setup, 'rules' | 'advice'>;

/** All that has been entered, as plain data, in which a seat is named by its row. */
interface Entered {
  rows: SeatFields[];
  teams: number | null;
  starter: number;
  dice: RollOffDie<number>[] | null;
  chosen: Partial<Settings>;
  length: EnteredLength;
  paper: { isOn: boolean; round: string; up: number };
}

function newSeat(name = ''): SeatFields {
  return { name, headStart: '', paper: blankPaper() };
}

export class SetupForm {
  /** The list of names, which ends in an empty row for as long as there is room. */
  rows = $state<SeatFields[]>([]);
  /** An empty row is no seat. */
  readonly seats = $derived(this.rows.filter(({ name }) => name.trim()));
  /** What was chosen here or in the address, and what the last table had, which fills the gaps. */
  chosen = $state.raw<Partial<Settings>>({});
  usual = $state.raw<Settings>({ rules: PRESETS[DEFAULT_PRESET], advice: 'request' });
  readonly length: GameLength = new GameLength(() => this.picked);
  readonly paper: PaperForm = new PaperForm(
    () => this.rules,
    () => this.sides.map(([seat]) => seat.paper),
  );
  /** How many teams the seats are dealt to, or null where everyone plays alone. */
  teams = $state<number | null>(null);
  /** An empty list is pointed out only once Start has been tried. */
  tried = $state(false);
  /** Every die of the roll-off, through any ties. Null until the table asks for one. */
  dice = $state.raw<RollOffDie<SeatFields>[] | null>(null);
  /** The last table's players. Each is meant by their name even if somebody else has it too. */
  regulars = $state.raw<Player[]>([]);
  #chosenStarter = $state.raw<SeatFields | null>(null);

  readonly #matches = $derived(
    matchTypedNames(
      register.people,
      this.seats.map((seat) => ({ name: seat.name, isSomeoneElse: this.isSomeoneElse(seat) })),
      this.regulars,
    ),
  );

  /** For each seat, the known person whom it is taken for, if any. */
  readonly people = $derived(this.#matches.map(({ person }) => person));
  /** For each seat, whoever used to go by its name, even if the table said that it is not them. */
  readonly oldNameOwners = $derived(this.#matches.map(({ oldNameOwner }) => oldNameOwner));

  constructor(names: string[]) {
    this.fill(names);
  }

  /** The rules before any change to their length. */
  get picked(): Rules {
    return this.chosen.rules ?? this.usual.rules;
  }

  get rules(): Rules {
    return this.length.rules;
  }

  set rules(rules: Rules) {
    this.pick(rules);
    this.length.entered = {};
  }

  /** Takes other rules, and keeps any length of game that was entered here. */
  pick(rules: Rules): void {
    this.chosen = { ...this.chosen, rules };
  }

  /** Takes other rules for the scoring, and keeps any length of game that the table chose. */
  scoreBy(rules: Rules): void {
    const { chosen } = this.length;
    this.rules = rules;
    this.length.entered = chosen;
  }

  get advice(): AdviceMode {
    return this.chosen.advice ?? this.usual.advice;
  }

  set advice(advice: AdviceMode) {
    this.chosen = { ...this.chosen, advice };
  }

  get entered(): Entered {
    const { rows, teams, chosen, paper } = this;
    return {
      rows: $state.snapshot(rows),
      teams,
      starter: rows.findIndex((row) => row === this.#chosenStarter),
      dice: this.dice?.map(({ player, face }) => ({ player: rows.indexOf(player), face })) ?? null,
      chosen,
      length: this.length.entered,
      paper: {
        isOn: paper.isOn,
        round: paper.round,
        up: rows.findIndex((row) => row.paper === paper.up),
      },
    };
  }

  set entered({ rows, teams, starter, dice, chosen, length, paper }) {
    this.rows = rows;
    this.teams = teams;
    this.#chosenStarter = this.rows[starter] ?? null;
    this.dice = dice?.map(({ player, face }) => ({ player: this.rows[player], face })) ?? null;
    this.chosen = chosen;
    this.length.entered = length;
    Object.assign(this.paper, paper, { up: this.rows[paper.up]?.paper ?? null });
  }

  get isBlank(): boolean {
    return this.seats.length === 0;
  }

  /** The seats of each team, or of each player alone. */
  get sides(): SeatFields[][] {
    return dealt(this.seats, Math.min(this.teams ?? Infinity, this.seats.length));
  }

  /** Whoever was chosen, else the leader of the roll-off, which without dice is the first seat. */
  get starter(): SeatFields {
    return this.seats.find((seat) => seat === this.#chosenStarter) ?? this.rollOff.leader;
  }

  set starter(seat: SeatFields) {
    this.#chosenStarter = seat;
  }

  get startingSide(): number {
    return this.sides.findIndex((side) => side.includes(this.starter));
  }

  get rollOff(): RollOffState<SeatFields> {
    return rollOff(this.seats, this.dice ?? []);
  }

  /** The first part of the form that has something wrong with it, if any. */
  get faultyPart(): 'names' | 'rules' | 'options' | null {
    if (this.isBlank || this.seats.some((seat) => this.#refusal(seat))) return 'names';
    if (this.length.problem) return 'rules';
    return this.hasSoundOptions ? null : 'options';
  }

  get hasSoundOptions(): boolean {
    return this.paper.isValid && this.sides.every(([seat]) => !this.headStartProblem(seat));
  }

  fill(names: string[]): void {
    this.rows = names.filter((name) => name.trim()).map((name) => newSeat(name));
    this.#tidy();
  }

  /** Seats a table that has played before. */
  seatAgain(last: Setup): void {
    const players = dealingOrder(last);
    const seated = undealt(players);
    this.fill(seated.map(({ name }) => name));
    this.starter = this.seats[seated.findIndex(({ id }) => id === last.starter)];
    this.teams = players.length < seated.length ? players.length : null;
    this.setHeadStarts(players.map(({ headStart }) => String(headStart ?? '')));
  }

  setHeadStarts(figures: string[]): void {
    this.sides.forEach(([seat], index) => (seat.headStart = figures[index]));
  }

  headStartProblem(seat: SeatFields): string | null {
    const refusal = checkHeadStart(this.rules, this.#headStartOf(seat));
    return refusal && refusalText(refusal);
  }

  label(seat: SeatFields): string {
    return excerpt(tidyName(seat.name)) || t.seat({ number: this.rows.indexOf(seat) + 1 });
  }

  sideLabel(side: SeatFields[]): string {
    return listed(side.map((seat) => this.label(seat)));
  }

  problem(row: SeatFields): string | null {
    const isChecked = row.name.trim() || (this.tried && this.isBlank && row === this.rows[0]);
    const refusal = isChecked ? this.#refusal(row) : null;
    return refusal && refusalText(refusal);
  }

  isSeated({ id, name }: Player): boolean {
    return this.seats.some(
      (seat, index) => nameKey(seat.name) === nameKey(name) || this.people[index]?.id === id,
    );
  }

  rename(row: SeatFields, name: string): void {
    row.name = name;
    this.#tidy();
  }

  /** A name takes the first empty row. */
  add(name: string): void {
    const empty = this.rows.find((row) => !row.name.trim());
    if (empty) this.rename(empty, name);
  }

  /** Puts a list of names in this row and after it, in place of any empty rows. False if too many. */
  addAll(index: number, [first, ...rest]: string[]): boolean {
    const later = this.rows.slice(index + 1).filter(({ name }) => name.trim());
    if (index + 1 + rest.length + later.length > PLAYER_RANGE.max) return false;
    this.rows[index].name = first;
    this.rows = [...this.rows.slice(0, index + 1), ...rest.map((name) => newSeat(name)), ...later];
    this.#tidy();
    return true;
  }

  remove(index: number): void {
    this.rows.splice(index, 1);
    this.#tidy();
  }

  moveUp(index: number): void {
    this.rows.splice(index - 1, 0, ...this.rows.splice(index, 1));
  }

  /** Enters the die of whoever throws next in the roll-off, which then decides who starts. */
  addDie(face: Face): void {
    const player = this.rollOff.next;
    if (!player) return;
    this.dice = [...(this.dice ?? []), { player, face }];
    this.#chosenStarter = null;
  }

  undoDie(): void {
    this.dice &&= this.dice.slice(0, -1);
  }

  isSomeoneElse({ name, someoneElse }: SeatFields): boolean {
    return someoneElse === nameKey(name);
  }

  setSomeoneElse(seat: SeatFields, isSomeoneElse: boolean): void {
    seat.someoneElse = isSomeoneElse ? nameKey(seat.name) : undefined;
  }

  setup(): Setup {
    const players = this.seats.map(({ name }, index) => ({
      id: this.people[index]?.id ?? newId(),
      name: tidyName(name),
    }));
    const starter = players[this.seats.indexOf(this.starter)];
    const headStarts = this.sides.map(([seat]) => this.#headStartOf(seat));
    const sides = sidesOf(players, starter, this.sides.length, headStarts);
    const setup = { rules: this.rules, players: sides, starter: starter.id, advice: this.advice };
    return this.paper.isOn ? fromPaper(setup, this.paper.sheet(this.startingSide)) : setup;
  }

  /** Totals from paper take the place of head starts. */
  #headStartOf({ headStart }: SeatFields): number {
    return headStart.trim() && !this.paper.isOn ? readFigure(headStart) : 0;
  }

  #refusal(seat: SeatFields): ReturnType<typeof checkName> {
    const earlier = this.seats.slice(0, this.seats.indexOf(seat)).map(({ name }) => name);
    return checkName(seat.name, earlier);
  }

  /** Ends the list with one empty row, and forgets the dice of whoever is no longer in it. */
  #tidy(): void {
    const filled = this.rows.findLastIndex(({ name }) => name.trim()) + 1;
    this.rows.splice(filled + 1);
    if (this.rows.length === filled && filled < PLAYER_RANGE.max) this.rows.push(newSeat());
    this.dice &&= this.dice.filter(({ player }) => this.rows.includes(player));
  }
}
