import type { Player } from '$lib/game/record/record';
import type { RulesLabel } from '$lib/rules/presets';
import { peopleOf } from './roster';
import type { Summary, TurnCounts } from './summary';

export interface RulesRecord extends TurnCounts {
  ruleSets: RulesLabel[];
  games: number;
}

export interface HeadToHead {
  rival: Player;
  ahead: number;
  behind: number;
  level: number;
}

export interface Career {
  player: Player;
  /** Finished games only. A shared win counts as a win. */
  games: number;
  wins: number;
  /** A turn's worth depends on the rules, so turns are counted for each rule set. */
  byRules: Map<string, RulesRecord>;
  rivals: Map<string, HeadToHead>;
}

type Seat = Summary['players'][number];

function addTurns(career: Career, game: Summary, seat: Seat): void {
  if (seat.turns === 0) return;
  const sum = career.byRules.get(game.rulesId);
  career.byRules.set(game.rulesId, {
    ruleSets: sum?.ruleSets ?? game.ruleSets,
    games: (sum?.games ?? 0) + 1,
    turns: (sum?.turns ?? 0) + seat.turns,
    banked: (sum?.banked ?? 0) + seat.banked,
    farkles: (sum?.farkles ?? 0) + seat.farkles,
    hotDice: (sum?.hotDice ?? 0) + seat.hotDice,
    best: Math.max(sum?.best ?? 0, seat.best),
  });
}

function addMeeting(career: Career, rival: Player, own: Seat, theirs: Seat): void {
  const score = career.rivals.get(rival.id) ?? { rival, ahead: 0, behind: 0, level: 0 };
  const lead = own.total - theirs.total || Number(own.won) - Number(theirs.won);
  score[lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level'] += 1;
  career.rivals.set(rival.id, score);
}

/** Every player across these games, which come newest first. The most wins come first. */
export function careersOf(games: readonly Summary[]): Career[] {
  const people = peopleOf(games);
  const personAt = (seat: Seat): Player => people.get(seat.id) ?? seat;
  const careers = new Map<string, Career>();
  for (const game of games) {
    for (const seat of game.players) {
      const player = personAt(seat);
      const career = careers.get(player.id) ?? {
        player,
        games: 0,
        wins: 0,
        byRules: new Map(),
        rivals: new Map(),
      };
      careers.set(player.id, career);
      addTurns(career, game, seat);
      if (game.stage !== 'over' || game.players.every(({ turns }) => turns === 0)) continue;
      career.games += 1;
      career.wins += Number(seat.won);
      for (const other of game.players)
        if (other !== seat) addMeeting(career, personAt(other), seat, other);
    }
  }
  return [...careers.values()].sort((a, b) => b.wins - a.wins || b.games - a.games);
}

/** The games in which someone played who has, or had, a name containing this text. */
export function findByPlayer<Game extends Summary>(games: readonly Game[], text: string): Game[] {
  const plain = (name: string): string =>
    name
      .normalize('NFD')
      .replace(/\p{Diacritic}/gu, '')
      .toLowerCase();
  const wanted = plain(text.trim());
  const seats = games.flatMap((game) => game.players);
  const names = new Set(
    [...new Set(seats.map(({ name }) => name))].filter((name) => plain(name).includes(wanted)),
  );
  const ids = new Set(seats.filter(({ name }) => names.has(name)).map(({ id }) => id));
  return games.filter((game) => game.players.some(({ id }) => ids.has(id)));
}
