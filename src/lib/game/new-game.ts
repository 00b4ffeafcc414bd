import type { Face } from '$lib/scoring/dice';
import type { Game } from './record/record';
import { seatsFrom } from './record/seats';
import { replay } from './replay/replay';

export type Setup = Pick<Game, 'rules' | 'players' | 'starter' | 'advice'>;

/** `randomUUID` is missing on plain http, where `getRandomValues` still works. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('');
}

export function newGame(setup: Setup, now: number): Game {
  return {
    id: newId(),
    createdAt: now,
    ...structuredClone(setup),
    entries: [],
    draft: null,
    lastAction: null,
    actionCount: 0,
  };
}

/** The same table again, under the rules that it ended with. The next seat starts. */
export function rematchOf(game: Game): Setup {
  const { rules, players: seats } = replay(game);
  const present = seats.filter((player) => !player.away);
  const players = (present.length > 1 ? present : seats).map(({ person, name }) => ({
    id: person,
    name,
  }));
  const after = seatsFrom(seats, seats.findIndex(({ id }) => id === game.starter) + 1);
  const next = after.find(({ away }) => !away) ?? seats[0];
  return { rules, players, starter: next.person, advice: game.advice };
}

export interface RollOffState<Seat> {
  /** Who throws in the latest go, and the faces that they have thrown in it. */
  level: readonly Seat[];
  thrown: readonly Face[];
  isAgain: boolean;
  winner: Seat | null;
}

/** Each throws one die and the highest starts. Those level for highest throw again. */
export function rollOff<Seat>(
  seats: readonly Seat[],
  faces: readonly Face[],
  isAgain = false,
): RollOffState<Seat> {
  const thrown = faces.slice(0, seats.length);
  const go = { level: seats, thrown, isAgain, winner: null };
  if (thrown.length < seats.length) return go;
  const highest = seats.filter((_, index) => thrown[index] === Math.max(...thrown));
  return highest.length === 1
    ? { ...go, winner: highest[0] }
    : rollOff(highest, faces.slice(seats.length), true);
}
