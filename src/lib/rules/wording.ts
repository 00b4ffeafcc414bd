import { PATTERN_NAMES } from './names';
import { DEFAULT_PRESET, PRESETS } from './presets';
import {
  ALIKE_COUNTS,
  PATTERNS,
  type Ending,
  type HotDiceRule,
  type Points,
  type Rules,
  type TieRule,
} from './rules';
import { figure, numberWord } from './text';

const SUMMARY_FACTS = 7;

const HOT_DICE_NAMES: Record<HotDiceRule, string> = {
  mayRoll: 'hot dice may be rolled',
  mustRoll: 'hot dice must be rolled',
  freeThrow: 'hot dice earn a free throw',
};

const ENDING_NAMES: Record<Ending, string> = {
  others: 'the others get a last turn',
  everyone: 'everyone gets a last turn',
  finishRound: 'the round is finished',
  atOnce: 'first there wins at once',
};

const TIE_NAMES: Record<TieRule, string> = {
  shared: 'a tie is shared',
  firstThere: 'a tie goes to the first there',
  playOff: 'a tie is played off',
};

function worth(name: string, points: Points): string {
  return points === null ? `no ${name}` : `${name} ${figure(points)}`;
}

function alikeFact(name: string, row: Points[]): string {
  if (row.every((points) => points === row[0])) return worth(name, row[0]);
  const values = row.filter((points) => points !== null);
  return `${name} ${figure(Math.min(...values))}–${figure(Math.max(...values))}`;
}

/** Each rule as the value to compare and a few words for it, the most telling first. */
function facts(rules: Rules): [unknown, string][] {
  const { openingScore, turnMinimum, streak, alike } = rules;
  const said = (text: string): [unknown, string] => [text, text];
  return [
    said(`to ${figure(rules.target)}`),
    said(openingScore ? `${figure(openingScore)} to get in` : 'no opening score'),
    said(turnMinimum ? `bank ${figure(turnMinimum)} or more` : 'no turn minimum'),
    said(
      streak ? `${numberWord(streak.length)} farkles cost ${figure(streak.penalty)}` : 'no penalty',
    ),
    said(HOT_DICE_NAMES[rules.hotDice]),
    said(ENDING_NAMES[rules.ending]),
    said(`${numberWord(rules.dice)} dice`),
    said(worth('three 1s', alike[3][0])),
    ...PATTERNS.map((pattern) => said(worth(PATTERN_NAMES[pattern], rules[pattern]))),
    ...ALIKE_COUNTS.map((count): [unknown, string] => {
      const row = count === 3 ? alike[3].slice(1) : alike[count];
      return [row.join(), alikeFact(`${numberWord(count)} alike`, row)];
    }),
    said(worth('a single 1', rules.singleOne)),
    said(worth('a single 5', rules.singleFive)),
    said(rules.splitAlike ? 'alike dice may be split' : 'alike dice score as one group'),
    said(rules.stopAtZero ? 'totals stop at zero' : 'totals may go negative'),
    said(TIE_NAMES[rules.ties]),
  ];
}

/** What `rules` says wherever it differs from `other`. */
export function ruleDifferences(rules: Rules, other: Rules): string[] {
  const theirs = facts(other);
  return facts(rules).flatMap(([value, text], index) => (value === theirs[index][0] ? [] : [text]));
}

/** A rule set at a glance: how a game runs, then how it departs from the default. */
export function ruleSummary(rules: Rules): string {
  const running = facts(rules)
    .slice(0, 6)
    .map(([, text]) => text);
  const all = new Set([...running, ...ruleDifferences(rules, PRESETS[DEFAULT_PRESET])]);
  const telling = [...all].filter(
    (text) => text !== HOT_DICE_NAMES.mayRoll && !text.startsWith('no '),
  );
  const lacking = running.filter((text) => text === 'no opening score');
  return [telling[0], ...lacking, ...telling.slice(1)].slice(0, SUMMARY_FACTS).join(' · ');
}
