import { beats, type SoloScore } from '../result';
import type { Summary } from '../summary';
import { personOf, type People } from './people';

/** The score of a game that one person played alone, from first turn to last. */
export function ownScoreOf({ soloScore, players, formerPlayers }: Summary): SoloScore | null {
  return soloScore && players.length + formerPlayers.length === 1 ? soloScore : null;
}

export function betterOf(best: SoloScore | null, score: SoloScore): SoloScore {
  return best && !beats(score, best) ? best : score;
}

/** The best that this game's player had done alone, under the same rules, before it. */
export function bestBefore(
  people: People,
  games: readonly Summary[],
  { id, rulesId, playedAt, players: [player] }: Summary,
): SoloScore | null {
  const person = personOf(people, player).id;
  return games
    .filter((game) => game.id !== id && game.rulesId === rulesId && game.playedAt <= playedAt)
    .filter((game) => ownScoreOf(game) && personOf(people, game.players[0]).id === person)
    .flatMap((game) => game.soloScore ?? [])
    .reduce<SoloScore | null>(betterOf, null);
}
