import {
  diceNowLeft,
  lostItsBank,
  whoPlayed,
  type GameState,
  type PlayerState,
  type TurnLine,
} from '$lib/game/replay/state';
import { isSameData, keysOf } from '$lib/util/plain-data';
import { finalFact, resultFact, rulesFact, seatsFact, turnFact, type GameFact } from './facts';

export type Subject =
  | { code: keyof typeof OF_A_PLAYER; name: string }
  | { code: keyof typeof OF_THE_GAME }
  | { code: 'turn' | 'ruling' | 'playedBy' | 'takeOver'; name: string; round: number };

export interface Difference {
  subject: Subject;
  before: GameFact;
  after: GameFact;
}

const OF_A_PLAYER = {
  total: ({ total }) => ({ code: 'figure', value: total }),
  streak: ({ streak }) => ({ code: 'figure', value: streak }),
  isIn: ({ isIn }) => ({ code: 'isIn', holds: isIn }),
  away: ({ away }) => ({ code: 'away', holds: away }),
  name: ({ name }) => ({ code: 'names', names: [name] }),
  makeUps: ({ id }, { makeUps }) => ({
    code: 'figure',
    value: makeUps.filter((each) => each === id).length,
  }),
} satisfies Record<string, (player: PlayerState, state: GameState) => GameFact>;

const OF_THE_GAME = {
  seats: seatsFact,
  rules: rulesFact,
  final: finalFact,
  result: resultFact,
  up: ({ up }) => (up ? { code: 'names', names: [up.next.name] } : { code: 'nobody' }),
} satisfies Record<string, (state: GameState, other: GameState) => GameFact>;

function playerDifferences(before: GameState, after: GameState): Difference[] {
  return after.players.flatMap((now) => {
    const was = before.players.find(({ id }) => id === now.id);
    if (!was) return [];
    return keysOf(OF_A_PLAYER).map((code) => ({
      subject: { code, name: now.name },
      before: OF_A_PLAYER[code](was, before),
      after: OF_A_PLAYER[code](now, after),
    }));
  });
}

function gameDifferences(before: GameState, after: GameState): Difference[] {
  return keysOf(OF_THE_GAME).map((code) => ({
    subject: { code },
    before: OF_THE_GAME[code](before, after),
    after: OF_THE_GAME[code](after, before),
  }));
}

function takeOverFact(line: TurnLine): GameFact {
  return { code: 'fitsBank', holds: !lostItsBank(line) && diceNowLeft(line) === null };
}

/** What a change elsewhere in the record does to a turn, besides its points. */
function contextDifferences(was: TurnLine, now: TurnLine): Difference[] {
  const turn = { name: was.playedBy.name, round: now.round };
  const player = ({ playedBy }: TurnLine): GameFact => ({ code: 'names', names: [playedBy.name] });
  const takeOver: Difference = {
    subject: { code: 'takeOver', ...turn },
    before: takeOverFact(was),
    after: takeOverFact(now),
  };
  if (was.playedBy.id === now.playedBy.id) return [takeOver];
  return [
    { subject: { code: 'playedBy', ...turn }, before: player(was), after: player(now) },
    takeOver,
  ];
}

function lineDifferences(before: GameState, after: GameState): Difference[] {
  const earlier = new Map(before.lines.map((line) => [line.seq, line]));
  return after.lines.flatMap((now): Difference[] => {
    const was = earlier.get(now.seq);
    if (now.kind === 'rules') return [];
    const subject = { code: now.kind, name: whoPlayed(after, now), round: now.round };
    if (now.kind === 'ruling') {
      if (was?.kind !== 'ruling') return [];
      return [
        {
          subject,
          before: { code: 'counts', holds: was.counts },
          after: { code: 'counts', holds: now.counts },
        },
      ];
    }
    return [
      {
        subject,
        before: was?.kind === 'turn' ? turnFact(was) : { code: 'noTurn' },
        after: turnFact(now),
      },
      ...(was?.kind === 'turn' ? contextDifferences(was, now) : []),
    ];
  });
}

/** All that differs between two states of a game. */
export function differences(before: GameState, after: GameState): Difference[] {
  return [playerDifferences, gameDifferences, lineDifferences]
    .flatMap((compare) => compare(before, after))
    .filter((each) => !isSameData(each.before, each.after));
}
