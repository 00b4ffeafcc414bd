import { checkName, nameKey, tidyName } from '$lib/game/names';
import {
  checkHeadStart,
  dealingOrder,
  dealt,
  sidesOf,
  undealt,
  type Setup,
} from '$lib/game/new-game';
import { PLAYER_RANGE, type AdviceMode, type Player } from '$lib/game/record/record';
import { playerNamed, type People } from '$lib/reports/people/people';
import { DEFAULT_PRESET, PRESETS } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import { readFigure } from '$lib/words/figures';
import { refusalText } from '$lib/words/refusals';
import t from '$messages/setup';

export interface Seat {
  name: string;
  /** As typed. A team's is that of its first seat. */
  headStart: string;
}

type Habits = Pick<Setup, 'rules' | 'advice'>;

function headStartOf({ headStart }: Seat): number {
  return headStart.trim() ? readFigure(headStart) : 0;
}

export class SetupForm {
  seats = $state<Seat[]>([]);
  /** What was chosen here or in the address, and what the last table had, which fills the gaps. */
  chosen = $state.raw<Partial<Habits>>({});
  usual = $state.raw<Habits>({ rules: PRESETS[DEFAULT_PRESET], advice: 'request' });
  /** How many teams the seats are dealt to, or null where everyone plays alone. */
  teams = $state<number | null>(null);
  /** Empty names are pointed out only once Start has been tried. */
  tried = $state(false);
  #starter = $state.raw<Seat | null>(null);

  constructor(names: string[]) {
    this.fill(names);
  }

  get rules(): Rules {
    return this.chosen.rules ?? this.usual.rules;
  }

  set rules(rules: Rules) {
    this.chosen = { ...this.chosen, rules };
  }

  get advice(): AdviceMode {
    return this.chosen.advice ?? this.usual.advice;
  }

  set advice(advice: AdviceMode) {
    this.chosen = { ...this.chosen, advice };
  }

  /** All that has been entered, as plain data. */
  get entered(): { seats: Seat[]; teams: number | null; starter: number; chosen: Partial<Habits> } {
    const { teams, chosen } = this;
    return {
      seats: $state.snapshot(this.seats),
      teams,
      starter: this.seats.indexOf(this.starter),
      chosen,
    };
  }

  set entered({ seats, teams, starter, chosen }) {
    this.seats = seats;
    this.teams = teams;
    this.starter = this.seats[starter];
    this.chosen = chosen;
  }

  /** The seats of each team, or of each player alone. */
  get sides(): Seat[][] {
    return dealt(this.seats, Math.min(this.teams ?? Infinity, this.seats.length));
  }

  get hasSides(): boolean {
    return this.sides.some((side) => side.length > 1 || side[0].headStart !== '');
  }

  get starter(): Seat {
    return this.seats.find((seat) => seat === this.#starter) ?? this.seats[0];
  }

  set starter(seat: Seat) {
    this.#starter = seat;
  }

  get isValid(): boolean {
    return (
      !this.countProblem &&
      this.seats.every((_, index) => !this.#refusal(index)) &&
      this.sides.every(([seat]) => !this.headStartProblem(seat))
    );
  }

  get countProblem(): string | null {
    const limit = PLAYER_RANGE.max;
    return this.seats.length > limit ? refusalText({ code: 'tooManyPlayers', limit }) : null;
  }

  fill(names: string[]): void {
    const length = Math.max(PLAYER_RANGE.min, names.length);
    this.seats = Array.from({ length }, (_, index) => ({
      name: names[index] ?? '',
      headStart: '',
    }));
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

  headStartProblem(seat: Seat): string | null {
    const refusal = checkHeadStart(this.rules, headStartOf(seat));
    return refusal && refusalText(refusal);
  }

  label(seat: Seat): string {
    return tidyName(seat.name) || t.seat({ number: this.seats.indexOf(seat) + 1 });
  }

  problem(index: number): string | null {
    const refusal = this.#refusal(index);
    return refusal && (this.tried || refusal.code !== 'emptyName') ? refusalText(refusal) : null;
  }

  seatOf(name: string): number {
    return this.seats.findIndex((seat) => nameKey(seat.name) === nameKey(name));
  }

  /** A name takes the first empty seat. */
  add(name = ''): void {
    const empty = name && this.seats.find((seat) => !seat.name.trim());
    if (empty) empty.name = name;
    else if (this.seats.length < PLAYER_RANGE.max) this.seats.push({ name, headStart: '' });
  }

  remove(index: number): void {
    if (this.seats.length > PLAYER_RANGE.min) this.seats.splice(index, 1);
    else this.seats[index].name = '';
  }

  moveUp(index: number): void {
    this.seats.splice(index - 1, 0, ...this.seats.splice(index, 1));
  }

  setup(people: People, regulars: Player[]): Setup {
    const players = this.seats.map(
      ({ name }) => regulars.find((player) => player.name === name) ?? playerNamed(people, name),
    );
    const starter = players[this.seats.indexOf(this.starter)];
    const headStarts = this.sides.map(([seat]) => headStartOf(seat));
    const sides = sidesOf(players, starter, this.sides.length, headStarts);
    return { rules: this.rules, players: sides, starter: starter.id, advice: this.advice };
  }

  #refusal(index: number): ReturnType<typeof checkName> {
    const earlier = this.seats.slice(0, index).map((seat) => seat.name);
    return checkName(this.seats[index].name, earlier);
  }
}

let waiting: SetupForm | null = null;

/** Keeps the form while the table visits the rules editor, which leads back to it. */
export function setAside(form: SetupForm): void {
  waiting = form;
}

export function takeForm(): SetupForm | null {
  const form = waiting;
  waiting = null;
  return form;
}
