import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { momentsOf } from '$lib/advice/review/moments';
import { reviewOf } from '$lib/advice/review/review';
import { backupText } from '$lib/formats/backup';
import { packGame, unpackGame } from '$lib/formats/game-link';
import { readBackup } from '$lib/formats/read-backup';
import { readRulesParameter, rulesParameter } from '$lib/formats/rules-link';
import { GameSchema, read } from '$lib/formats/schema';
import { currentTurn, disputedThrow, undo } from '$lib/game/entering';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { reversalOf } from '$lib/game/reversal';
import { reasonsOf } from '$lib/reports/explanation';
import { summaryOf } from '$lib/reports/summary';
import { changeSeqs, describeEntry } from '$lib/reports/trail';
import { scoresheetCsv } from '$lib/storage/scoresheet-text';
import { SEEDED, anyGame, anyRules } from '../arbitraries';
import { simulate } from '../simulate';
import { NOW, value } from '../table';

const GAME = simulate({ names: ['Zoë', 'Bo'], until: (state) => state.round > 2 });
const TEXT = backupText({ games: [GAME] });
const open = (content) => readBackup(new Blob([content]));

describe('a backup', () => {
  test('holds any game exactly', () =>
    fc.assert(
      fc.asyncProperty(anyGame, async (game) => {
        expect(value(await open(backupText({ games: [game] }))).games).toEqual([game]);
      }),
      SEEDED,
    ));

  const sorted = (_, each) =>
    each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each;
  test.each([
    ['a byte order mark', `\uFEFF${TEXT}`],
    [
      'indents, CRLF and sorted keys',
      JSON.stringify(JSON.parse(TEXT), sorted, 2).replaceAll('\n', '\r\n'),
    ],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ])('still opens with %s', async (_, content) => {
    expect(value(await open(content)).games).toEqual([GAME]);
  });

  test.each([
    ['', 'empty'],
    ['Round,Ann\n1,500', 'not a JSON file'],
    ['{"players":[]}', 'not a Farkle Scorekeeper backup'],
    [TEXT.slice(0, 20), 'cut off'],
    [TEXT.slice(0, -40), 'cut off'],
    [TEXT.replace('"version":1', '"version":2'), 'newer version'],
    [TEXT.replace('"version":1', '"version":"1"'), 'version is not a number'],
    [
      TEXT.replace('"faces":[', '"faces":[7,'),
      'Game 1 in the file cannot be read (entries.0.play.throws.0.faces.0: not a face',
    ],
    [TEXT.replace('"target":10000', '"target":10'), 'Must be from 500'],
    [backupText({ games: [{ ...GAME, entries: Array(20_001).fill(0) }] }), 'limit of 20,000'],
  ])('is refused with the cause, case %#', async (content, cause) => {
    expect((await open(content)).refusal).toContain(cause);
  });

  test('over 100 MB is refused unread', async () => {
    expect((await readBackup({ size: 100_000_001 })).refusal).toContain('at most 100 MB');
  });
});

function leavesOf(node) {
  return Object.entries(node ?? {}).flatMap(([key, child]) => [
    [node, key],
    ...(typeof child === 'object' ? leavesOf(child) : []),
  ]);
}

test('a mangled game is refused with a cause, or works on every screen', () => {
  const junk = fc.constantFrom(
    undefined,
    null,
    -50,
    0,
    1,
    2,
    6,
    1e9,
    '',
    'A',
    'B',
    'bank',
    'farkle',
    'reversal',
    'join',
    [],
    [1],
    ['A', 'A'],
    {},
  );
  let accepted = 0;
  fc.assert(
    fc.property(
      anyGame,
      fc.array(fc.tuple(fc.nat(), junk), { minLength: 20, maxLength: 20 }),
      (game, edits) => {
        for (const [place, replacement] of edits) {
          const mangled = structuredClone(game);
          const leaves = leavesOf(mangled);
          const [node, key] = leaves[place % leaves.length];
          node[key] = replacement;
          const result = read(GameSchema, mangled);
          if (!result.ok) {
            expect(result.refusal).not.toBe('');
            continue;
          }
          accepted += 1;
          const state = replay(result.value);
          for (const use of [summaryOf, scoresheetCsv, currentTurn, disputedThrow])
            use(result.value);
          for (const seq of changeSeqs(result.value))
            for (const use of [describeEntry, reversalOf]) use(result.value, seq);
          turnLines(state).forEach(reasonsOf);
          undo(result.value, NOW);
          momentsOf(state, reviewOf(state));
          expect(state.players.every(({ total }) => total % 50 === 0)).toBe(true);
        }
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
  expect(accepted).toBeGreaterThan(50);
});

describe('a game link', async () => {
  const link = value(await packGame(GAME));

  test('survives wrapping and trailing punctuation', async () => {
    expect(value(await unpackGame(`#${link.slice(0, 70)}%0D%0A${link.slice(70)}).`))).toEqual(GAME);
  });

  test('cut anywhere, says so', async () => {
    for (let length = 0; length < link.length; length++) {
      expect((await unpackGame(`#${link.slice(0, length)}`)).refusal).toContain('cut short');
    }
  });

  test('with a changed character, never opens as another game', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(link.length - 1),
        fc.constantFrom(...'A9-_.%é'),
        async (at, character) => {
          const opened = await unpackGame(link.slice(0, at) + character + link.slice(at + 1));
          expect(opened.ok ? opened.value : opened.refusal).toEqual(
            opened.ok ? GAME : expect.stringMatching(/link/),
          );
        },
      ),
      SEEDED,
    ));

  test('that is newer, or unpacks to over 2 MB, is refused', async () => {
    const data = deflateSync(Buffer.alloc(50e6, ' ')).toString('base64url');
    expect((await unpackGame(`1.${data.length}.${data}`)).refusal).toContain('at most 2 MB');
    expect((await unpackGame(`2${link.slice(1)}`)).refusal).toContain('newer version');
  });
});

test('a rules link holds any rules, and says when it is cut', () => {
  fc.assert(
    fc.property(anyRules, (rules) => {
      const parameter = rulesParameter(rules);
      expect(value(readRulesParameter(parameter))).toEqual(rules);
      expect(readRulesParameter(parameter.slice(0, -5)).refusal).toContain('cut short');
    }),
    SEEDED,
  );
});
