import type { Face } from '$lib/scoring/dice';
import type { Game } from './record/record';
import { seatsFrom } from './replay/order';
import { replay } from './replay/replay';

export type Setup = Pick<Game, 'rules' | 'players' | 'starter' | 'advice'>;

/** `randomUUID` is missing on plain http, where `getRandomValues` still works. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join('');
}

export function newGame(setup: Setup, now: number): Game {
  return { id: newId(), createdAt: now, ...structuredClone(setup), entries: [], draft: null };
}

/** The same table again, under the rules that it ended with. The next seat starts. */
export function rematchOf(game: Game): Setup {
  const { rules, players: seats } = replay(game);
  const present = seats.filter((player) => !player.away);
  const players = (present.length > 1 ? present : seats).map(({ id, name }) => ({ id, name }));
  const after = seatsFrom(seats, seats.findIndex(({ id }) => id === game.starter) + 1);
  const next = after.find(({ away }) => !away) ?? seats[0];
  return { rules, players, starter: next.id, advice: game.advice };
}

/** Who is left in a roll-off after one die each: the starter, or those who throw again. */
export function rollOffLeaders<Seat>(seats: readonly Seat[], faces: readonly Face[]): Seat[] {
  return seats.filter((_, index) => faces[index] === Math.max(...faces));
}
