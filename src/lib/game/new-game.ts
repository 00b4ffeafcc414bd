import type { Rules } from '$lib/rules/rules';
import { newId } from '$lib/util/id';
import { rotated } from '$lib/util/rotate';
import { membersOf, type Game, type Player, type Side } from './record/record';
import type { Refusal } from './refusals';
import { reachesTarget } from './replay/ending';
import { replay } from './replay/replay';
import { checkPoints } from './turn/position';

export type Setup = Pick<Game, 'rules' | 'players' | 'starter' | 'advice'>;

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

export function sideOf([first, ...partners]: readonly Player[], headStart = 0): Side {
  return {
    ...first,
    ...(partners.length > 0 && { partners }),
    ...(headStart > 0 && { headStart }),
  };
}

/** Deals seats to this many teams in turn. With as many teams as seats, all play for themselves. */
export function dealt<Seat>(seats: readonly Seat[], teams: number): Seat[][] {
  return Array.from({ length: teams }, (_, team) =>
    seats.filter((_, seat) => seat % teams === team),
  );
}

/** The seats that were dealt to these sides, as far as they can be told from them. */
export function undealt(sides: readonly Side[]): Player[] {
  const teams = sides.map(membersOf);
  const longest = Math.max(...teams.map(({ length }) => length));
  return Array.from({ length: longest }, (_, place) =>
    teams.flatMap((team) => team[place] ?? []),
  ).flat();
}

/** The sides in the order to deal to: teams from the starter's, but larger ones before smaller. */
export function dealingOrder({ players, starter }: Setup): Side[] {
  if (!players.some(({ partners }) => partners)) return players;
  const clockwise = rotated(
    players,
    players.findIndex(({ id }) => id === starter),
  );
  return clockwise.toSorted((a, b) => membersOf(b).length - membersOf(a).length);
}

/** The sides of a table, each led by its first member clockwise from the starter. */
export function sidesOf(
  seats: readonly Player[],
  starter: Player,
  teams: number,
  headStarts: readonly number[],
): Side[] {
  const clockwise = rotated(seats, seats.indexOf(starter));
  return dealt(seats, teams).map((team, index) =>
    sideOf(
      clockwise.filter((seat) => team.includes(seat)),
      headStarts[index],
    ),
  );
}

export function checkHeadStart(rules: Rules, points: number): Refusal | null {
  if (Number.isNaN(points)) return { code: 'noPoints' };
  return reachesTarget(rules, points)
    ? { code: 'startTooHigh', target: rules.target }
    : checkPoints(points);
}

/** The same table again, under the rules that it ended with. The next seat starts. */
export function rematchOf(game: Game): Setup {
  const { rules, players: seats } = replay(game);
  const present = seats.filter((player) => !player.away);
  const staying = present.length > 1 ? present : seats;
  const players = staying.map(({ id, members, headStart }) =>
    sideOf(
      // Whoever started comes last in their team, as they now do round the table.
      id === game.starter ? [...members.slice(1), members[0]] : members,
      // The target may have been lowered since.
      reachesTarget(rules, headStart) ? 0 : headStart,
    ),
  );
  const after = rotated(seats, seats.findIndex(({ id }) => id === game.starter) + 1);
  const next = after.find(({ away }) => !away) ?? seats[0];
  return { rules, players, starter: players[staying.indexOf(next)].id, advice: game.advice };
}
