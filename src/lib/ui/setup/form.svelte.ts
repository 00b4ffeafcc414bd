import { checkName, nameKey, tidyName } from '$lib/game/names';
import type { Setup } from '$lib/game/new-game';
import { PLAYER_RANGE, type AdviceMode, type Player } from '$lib/game/record/record';
import { refusalText } from '$lib/game/refusal-text';
import { playerNamed } from '$lib/reports/roster';
import { DEFAULT_PRESET, PRESETS } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';

export interface Seat {
  name: string;
}

export class SetupForm {
  seats = $state<Seat[]>([]);
  rules = $state.raw<Rules>(PRESETS[DEFAULT_PRESET]);
  advice = $state<AdviceMode>('on');
  /** Empty names are pointed out only once Start has been tried. */
  tried = $state(false);
  #starter = $state.raw<Seat | null>(null);

  constructor(names: string[]) {
    this.fill(names);
  }

  get starter(): Seat {
    return this.seats.find((seat) => seat === this.#starter) ?? this.seats[0];
  }

  set starter(seat: Seat) {
    this.#starter = seat;
  }

  get isValid(): boolean {
    return !this.countProblem && this.seats.every((_, index) => !this.#refusal(index));
  }

  get countProblem(): string | null {
    const limit = PLAYER_RANGE.max;
    return this.seats.length > limit ? refusalText({ code: 'tooManyPlayers', limit }) : null;
  }

  fill(names: string[]): void {
    const length = Math.max(PLAYER_RANGE.min, names.length);
    this.seats = Array.from({ length }, (_, index) => ({ name: names[index] ?? '' }));
  }

  label(seat: Seat): string {
    return tidyName(seat.name) || `Player ${this.seats.indexOf(seat) + 1}`;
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
    else if (this.seats.length < PLAYER_RANGE.max) this.seats.push({ name });
  }

  remove(index: number): void {
    if (this.seats.length > PLAYER_RANGE.min) this.seats.splice(index, 1);
    else this.seats[index].name = '';
  }

  moveUp(index: number): void {
    this.seats.splice(index - 1, 0, ...this.seats.splice(index, 1));
  }

  setup(roster: Player[]): Setup {
    const players = this.seats.map(({ name }) => playerNamed(roster, name));
    const starter = players[this.seats.indexOf(this.starter)].id;
    return { rules: this.rules, players, starter, advice: this.advice };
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
