import type { Game } from '$lib/game/record/record';
import { replayUpTo } from '$lib/game/replay/replay';
import {
  nameOf,
  turnLines,
  type GameState,
  type RulingLine,
  type TurnLine,
} from '$lib/game/replay/state';
import { turnText } from '$lib/game/wording';
import { figure, signed } from '$lib/rules/text';
import { ruleDifferences } from '$lib/rules/wording';
import { facesText } from '$lib/scoring/wording';

export interface LogItem {
  title: string;
  before?: string;
  after?: string;
}

/** The entries that are not plain turns, newest first. */
export function changeSeqs(game: Game): number[] {
  return [...game.entries.keys()].filter((seq) => game.entries[seq].kind !== 'turn').reverse();
}

/** The changes that bear on one line of the sheet, newest first. */
export function changeSeqsOf(game: Game, line: TurnLine | RulingLine): number[] {
  const related = new Set([line.seq, ...(line.kind === 'turn' ? line.takenBack : [])]);
  game.entries.forEach((entry, seq) => {
    if ('target' in entry && related.has(entry.target)) related.add(seq);
  });
  return changeSeqs(game).filter((seq) => related.has(seq));
}

function lineAt(state: GameState, seq: number): TurnLine | undefined {
  return turnLines(state).find((line) => line.seq === seq);
}

function turnWithDice(line: TurnLine | undefined): string {
  if (!line) return 'no turn';
  const dice = line.play.throws.map(({ faces }) => facesText(faces)).filter(Boolean);
  return dice.length > 0 ? `${turnText(line)} (${dice.join(', ')})` : turnText(line);
}

/** What an entry did at the time that it was made. */
export function describeEntry(game: Game, seq: number): LogItem {
  const entry = game.entries[seq];
  const [was, now] = [replayUpTo(game, seq), replayUpTo(game, seq + 1)];
  const name = 'player' in entry ? nameOf(now, entry.player) : '';
  const both = (read: (state: GameState) => string): Omit<LogItem, 'title'> => ({
    before: read(was),
    after: read(now),
  });
  const turnAt = (target: number, verb: string): LogItem => {
    const line = lineAt(was, target) ?? lineAt(now, target);
    const whose = line ? `${nameOf(was, line.player)}’s turn in round ${line.round}` : 'A turn';
    return { title: `${whose} ${verb}`, ...both((state) => turnWithDice(lineAt(state, target))) };
  };
  switch (entry.kind) {
    case 'turn':
      return turnAt(seq, 'played');
    case 'correction':
      return turnAt(entry.target, 'corrected');
    case 'takeBack':
    case 'reversal': {
      if (game.entries[entry.target].kind === 'turn') return turnAt(entry.target, 'taken back');
      return describeCancelling(game, seq);
    }
    case 'ruling': {
      const totalOf = (state: GameState): string =>
        figure(state.players.find(({ id }) => id === entry.player)?.total ?? 0);
      return {
        title: `Ruling: ${signed(entry.points)} for ${name}, “${entry.note}”`,
        ...both(totalOf),
      };
    }
    case 'join':
      return { title: `${name} joined` };
    case 'leave':
      return { title: `${name} left` };
    case 'return':
      return { title: `${name} came back` };
    case 'rename':
      return { title: 'A player was renamed', ...both((state) => nameOf(state, entry.player)) };
    case 'reseat':
      return {
        title: 'Seats changed',
        ...both(({ players }) => players.map((each) => each.name).join(', ')),
      };
    case 'rules':
      return {
        title: `Rules changed to ${entry.rules.name}`,
        before: ruleDifferences(was.rules, now.rules).join(', ') || was.rules.name,
        after: ruleDifferences(now.rules, was.rules).join(', ') || now.rules.name,
      };
    case 'end':
      return { title: 'The game was ended early' };
  }
}

/** Follows a chain of reversals back to the change that began it. */
function describeCancelling(game: Game, seq: number): LogItem {
  let [origin, undone] = [seq, false];
  for (let entry = game.entries[seq]; entry.kind === 'takeBack' || entry.kind === 'reversal';) {
    [origin, undone] = [entry.target, !undone];
    entry = game.entries[origin];
  }
  const { title, before, after } = describeEntry(game, origin);
  if (undone) return { title: `Reversed: ${title}`, before: after, after: before };
  return { title: `Put back: ${title}`, before, after };
}
