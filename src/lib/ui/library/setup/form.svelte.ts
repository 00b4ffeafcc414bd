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
import { LEAST_SIDES, PLAYER_RANGE, type AdviceMode, type Player } from '$lib/game/record/record';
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

export interface SeatFields {
  name: string;
  /** As typed. A team's are those of its first seat. */
  headStart: string;
  paper: PaperFields;
  /** An old name of somebody's, where the table has said that it means someone else in this seat. */
  someoneElse?: string;
}

type Settings = Pick<Setup, 'rules' | 'advice'>;

/** All that has been entered, as plain data, in which a seat is named by its index. */
interface Entered {
  seats: SeatFields[];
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
  seats = $state<SeatFields[]>([]);
  /** What was chosen here or in the address, and what the last table had, which fills the gaps. */
  chosen = $state.raw<Partial<Settings>>({});
  usual = $state.raw<Settings>({ rules: PRESETS[DEFAULT_PRESET], advice: 'request' });
  readonly length = new GameLength(() => this.chosen.rules ?? this.usual.rules);
  readonly paper: PaperForm = new PaperForm(
    () => this.rules,
    () => this.sides.map(([seat]) => seat.paper),
  );
  /** How many teams the seats are dealt to, or null where everyone plays alone. */
  teams = $state<number | null>(null);
  /** Empty names are pointed out only once Start has been tried. */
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

  get rules(): Rules {
    return this.length.rules;
  }

  set rules(rules: Rules) {
    this.chosen = { ...this.chosen, rules };
    this.length.entered = {};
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
    const { seats, teams, chosen, paper } = this;
    return {
      seats: $state.snapshot(seats),
      teams,
      starter: seats.findIndex((seat) => seat === this.#chosenStarter),
      dice: this.dice?.map(({ player, face }) => ({ player: seats.indexOf(player), face })) ?? null,
      chosen,
      length: this.length.entered,
      paper: {
        isOn: paper.isOn,
        round: paper.round,
        up: seats.findIndex((seat) => seat.paper === paper.up),
      },
    };
  }

  set entered({ seats, teams, starter, dice, chosen, length, paper }) {
    this.seats = seats;
    this.teams = teams;
    this.#chosenStarter = this.seats[starter] ?? null;
    this.dice = dice?.map(({ player, face }) => ({ player: this.seats[player], face })) ?? null;
    this.chosen = chosen;
    this.length.entered = length;
    Object.assign(this.paper, paper, { up: this.seats[paper.up]?.paper ?? null });
  }

  get isBlank(): boolean {
    return this.seats.every(({ name }) => !name);
  }

  /** The seats of each team, or of each player alone. */
  get sides(): SeatFields[][] {
    return dealt(this.seats, Math.min(this.teams ?? Infinity, this.seats.length));
  }

  get hasSides(): boolean {
    return this.sides.some((side) => side.length > 1 || side[0].headStart !== '');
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

  get isValid(): boolean {
    return (
      !this.length.problem &&
      this.paper.isValid &&
      this.seats.every((_, index) => !this.#refusal(index)) &&
      this.sides.every(([seat]) => !this.headStartProblem(seat))
    );
  }

  fill(names: string[]): void {
    const length = Math.max(names[0] ? PLAYER_RANGE.min : LEAST_SIDES, names.length);
    this.seats = Array.from({ length }, (_, index) => newSeat(names[index]));
    this.dice &&= [];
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
    return excerpt(tidyName(seat.name)) || t.seat({ number: this.seats.indexOf(seat) + 1 });
  }

  sideLabel(side: SeatFields[]): string {
    return listed(side.map((seat) => this.label(seat)));
  }

  problem(index: number): string | null {
    const refusal = this.#refusal(index);
    if (refusal?.code !== 'emptyName') return refusal && refusalText(refusal);
    if (!this.tried) return null;
    const leavesOne = this.seats.length === LEAST_SIDES && !this.isBlank;
    return leavesOne ? t.nameOrAlone : refusalText(refusal);
  }

  seatOf({ id, name }: Player): number {
    return this.seats.findIndex(
      (seat, index) => nameKey(seat.name) === nameKey(name) || this.people[index]?.id === id,
    );
  }

  /** A name takes the first empty seat. */
  add(name = ''): void {
    const empty = name && this.seats.find((seat) => !seat.name.trim());
    if (empty) empty.name = name;
    else if (this.seats.length < PLAYER_RANGE.max) this.seats.push(newSeat(name));
  }

  /** Puts a list of names in this seat and after it, in place of any empty seats. False if too many. */
  addAll(index: number, [first, ...rest]: string[]): boolean {
    const later = this.seats.slice(index + 1).filter(({ name }) => name.trim());
    if (index + 1 + rest.length + later.length > PLAYER_RANGE.max) return false;
    this.seats[index].name = first;
    const added = rest.map(newSeat);
    this.seats = [...this.seats.slice(0, index + 1), ...added, ...later];
    this.dice &&= this.dice.filter(({ player }) => this.seats.includes(player));
    return true;
  }

  remove(index: number): void {
    const seat = this.seats[index];
    this.dice &&= this.dice.filter(({ player }) => player !== seat);
    if (this.seats.length > PLAYER_RANGE.min) this.seats.splice(index, 1);
    else seat.name = '';
  }

  moveUp(index: number): void {
    this.seats.splice(index - 1, 0, ...this.seats.splice(index, 1));
  }

  /** Enters the die of whoever throws next in the roll-off, which then decides who starts. */
  addDie(face: Face): void {
    const player = this.rollOff.next;
    if (player) this.dice = [...(this.dice ?? []), { player, face }];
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

  #refusal(index: number): ReturnType<typeof checkName> {
    const earlier = this.seats.slice(0, index).map((seat) => seat.name);
    return checkName(this.seats[index].name, earlier);
  }
}
