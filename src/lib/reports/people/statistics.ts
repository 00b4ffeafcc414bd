import type { Player } from '$lib/game/record/record';
import type { RulesLabel } from '$lib/rules/presets';
import type { SoloScore } from '../result';
import { isSoloGame, type Summary, type TurnCounts } from '../summary';
import { personOf, type People, type Person } from './people';
import { betterOf, ownScoreOf } from './personal-best';

interface RulesRecord extends TurnCounts {
  ruleSets: RulesLabel[];
}

/** The games that a person has finished alone under one rule set, and their best. */
interface SoloRecord {
  ruleSets: RulesLabel[];
  games: number;
  best: SoloScore;
}

interface HeadToHead {
  rival: Player;
  ahead: number;
  behind: number;
  level: number;
}

export interface Career {
  player: Person;
  /** Finished games against others only. A shared win counts as a win. */
  games: number;
  wins: number;
  /** The sum of their final totals in those games. */
  points: number;
  /** A turn's worth depends on the rules, so turns are counted for each rule set. */
  byRules: Map<string, RulesRecord>;
  alone: Map<string, SoloRecord>;
  rivals: Map<string, HeadToHead>;
}

type PlayerResult = Summary['players'][number];

export function sumOfTurns(all: readonly TurnCounts[]): TurnCounts {
  const sum = (count: keyof TurnCounts): number =>
    all.reduce((total, each) => total + each[count], 0);
  const best = Math.max(0, ...all.map((each) => each.best));
  return {
    turns: sum('turns'),
    banked: sum('banked'),
    farkles: sum('farkles'),
    hotDice: sum('hotDice'),
    best,
  };
}

function addTurns(career: Career, game: Summary, seat: TurnCounts): void {
  if (seat.turns === 0) return;
  const sum = career.byRules.get(game.rulesId);
  career.byRules.set(game.rulesId, {
    ruleSets: sum?.ruleSets ?? game.ruleSets,
    ...sumOfTurns(sum ? [sum, seat] : [seat]),
  });
}

function addSoloGame({ alone }: Career, game: Summary): void {
  const score = ownScoreOf(game);
  if (!score) return;
  const { ruleSets = game.ruleSets, games = 0, best = null } = alone.get(game.rulesId) ?? {};
  alone.set(game.rulesId, { ruleSets, games: games + 1, best: betterOf(best, score) });
}

function addMeeting(career: Career, rival: Player, own: PlayerResult, theirs: PlayerResult): void {
  const score = career.rivals.get(rival.id) ?? { rival, ahead: 0, behind: 0, level: 0 };
  const lead = Number(own.won) - Number(theirs.won) || own.total - theirs.total;
  score[lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level'] += 1;
  career.rivals.set(rival.id, score);
}

/** Every player across these games, which come newest first. The most wins come first. */
export function careersOf(people: People, games: readonly Summary[]): Career[] {
  const careers = new Map<string, Career>();
  const careerOf = (seat: Player): Career => {
    const player = personOf(people, seat);
    const career = careers.get(player.id) ?? {
      player,
      games: 0,
      wins: 0,
      points: 0,
      byRules: new Map(),
      alone: new Map(),
      rivals: new Map(),
    };
    careers.set(player.id, career);
    return career;
  };
  for (const game of games) {
    const everyone = [...game.players, ...game.formerPlayers];
    for (const seat of everyone) addTurns(careerOf(seat), game, seat);
    if (game.stage !== 'over' || everyone.every(({ turns }) => turns === 0)) continue;
    if (isSoloGame(game)) {
      addSoloGame(careerOf(game.players[0]), game);
      continue;
    }
    for (const seat of game.players) {
      const career = careerOf(seat);
      career.games += 1;
      career.wins += Number(seat.won);
      career.points += seat.total;
      for (const other of game.players) {
        if (other.side !== seat.side) addMeeting(career, personOf(people, other), seat, other);
      }
    }
  }
  return [...careers.values()].sort((a, b) => b.wins - a.wins || b.games - a.games);
}
