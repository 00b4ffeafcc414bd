import { nameOf, turnLines, type GameState, type PlayerState } from '$lib/game/replay/state';
import { finalRoundCause, resultText, turnText } from '$lib/game/wording';
import { figure } from '$lib/rules/text';

export interface Difference {
  subject: string;
  before: string;
  after: string;
}

const OF_A_PLAYER: Record<string, (player: PlayerState) => string> = {
  total: ({ total }) => figure(total),
  'farkles in a row': ({ streak }) => String(streak),
  'opening score': ({ isIn }) => (isIn ? 'in' : 'not in'),
  seat: ({ away }) => (away ? 'left' : 'playing'),
  name: ({ name }) => name,
};

const OF_THE_GAME: Record<string, (state: GameState) => string> = {
  Seats: ({ players }) => players.map(({ name }) => name).join(', '),
  Rules: ({ rules }) => rules.name,
  'Final round': (state) =>
    (state.final?.playOff ? 'Play-off: ' : '') + (finalRoundCause(state) ?? 'not begun'),
  Result: (state) => (state.winners ? resultText(state) : 'the game goes on'),
  'Whose turn': ({ up }) => up?.name ?? 'nobody’s',
};

function compare<Thing>(
  aspects: Record<string, (thing: Thing) => string>,
  was: Thing,
  now: Thing,
  prefix = '',
): Difference[] {
  return Object.entries(aspects).map(([aspect, read]) => ({
    subject: prefix + aspect,
    before: read(was),
    after: read(now),
  }));
}

/** All that a change to the record would alter, for the table to see before it applies. */
export function differences(before: GameState, after: GameState): Difference[] {
  const earlierTurns = new Map(turnLines(before).map((line) => [line.seq, line]));
  const players = after.players.flatMap((now) => {
    const was = before.players.find(({ id }) => id === now.id);
    return was ? compare(OF_A_PLAYER, was, now, `${now.name}: `) : [];
  });
  const turns = turnLines(after).flatMap((now) => {
    const was = earlierTurns.get(now.seq);
    if (was?.play === now.play && was.verdict === now.verdict && was.change === now.change)
      return [];
    const subject = `${nameOf(after, now.player)}, round ${now.round}`;
    return [{ subject, before: was ? turnText(was) : 'no turn', after: turnText(now) }];
  });
  const all = [...players, ...compare(OF_THE_GAME, before, after), ...turns];
  return all.filter((each) => each.before !== each.after);
}
