import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { momentsOf } from '$lib/advice/review/moments';
import { reviewOf } from '$lib/advice/review/review';
import { FILE_LIMIT, backupFiles, gameLines } from '$lib/formats/backup';
import { packGame, unpackGame } from '$lib/formats/links/game-link';
import { openBackup } from '$lib/formats/read-backup';
import { FORMAT_VERSION, restoreGame } from '$lib/formats/restore';
import { currentTurn } from '$lib/game/draft';
import { disputedThrow } from '$lib/game/disputed-throw';
import { replay } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { changeSeqs, trailItem } from '$lib/reports/changes/trail';
import { courseOf } from '$lib/reports/course';
import { reasonsOf } from '$lib/reports/explanation';
import { summaryOf } from '$lib/reports/summary';
import { flawText } from '$lib/words/formats';
import { reasonText, trailTitle } from '$lib/words/record';
import { scoresheetTable } from '$lib/words/scoresheet';
import { backupRefusalText, linkRefusalText } from '$lib/words/transfer';
import { SEEDED, anyGame } from '../support/arbitraries';
import { simulate } from '../support/simulate';
import { attempt, value } from '../support/table';
import { wholeBackup } from '../support/backups';

const GAME = simulate({ names: ['Zoë', 'Bo'], until: (state) => state.round > 2 });
const backupText = (games) => backupFiles([gameLines(games)])[0].text();
const TEXT = await backupText([GAME]);
const linkRefusal = async (link) => linkRefusalText((await unpackGame(link)).refusal);
const readBackup = (file) => wholeBackup(openBackup(file));
const open = (content) => readBackup(new Blob([content]));

describe('a backup', async () => {
  test('holds any game exactly', () =>
    fc.assert(
      fc.asyncProperty(anyGame, async (game) => {
        expect(value(await open(await backupText([game]))).games).toEqual([game]);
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
  ])('still opens with %s', async (_, content) => {
    expect(value(await open(content)).games).toEqual([GAME]);
  });

  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['UTF-16 with no mark and no accents', Buffer.from(TEXT.replaceAll('ë', 'e'), 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(TEXT, 'latin1')],
  ])('in %s is refused, with the way to fix it', async (_, content) => {
    expect(backupRefusalText((await open(content)).refusal)).toContain('save it as UTF-8');
  });

  test.each([
    ['', 'empty'],
    ['Round,Ann\n1,500', 'Those are JSON files'],
    ['{"players":[]}', 'isn’t a Farkle Scorekeeper backup'],
    [TEXT.slice(0, 20), 'cut off'],
    [TEXT.slice(0, -40), 'cut off'],
    [Buffer.from(TEXT.slice(0, TEXT.indexOf('ë') + 1)).subarray(0, -1), 'cut off'],
    [TEXT.replace(/"version":\d/, `"version":${FORMAT_VERSION + 1}`), 'newer version'],
    [TEXT.replace(/"version":\d/, '"version":"2"'), 'version number isn’t one of ours'],
    [
      TEXT.replace('"faces":[', '"faces":[7,'),
      'Game 1 in the file can’t be read. In entry 1 of its record, a roll has a number that isn’t on a die',
    ],
    [
      TEXT.replace('"target":10000', '"target":10'),
      'In its rules, a number is too big or too small',
    ],
    [
      TEXT.replace('"target":10000', '"target":10000,"wildOnes":true'),
      '“wildOnes”, that this version of the app doesn’t know',
    ],
    [TEXT.replace('"starter":"player0",', ''), 'a part is missing'],
    [await backupText([{ ...GAME, entries: Array(20_001).fill(0) }]), 'limit of 20,000'],
  ])('is refused with the cause, case %#', async (content, cause) => {
    expect(backupRefusalText((await open(content)).refusal)).toContain(cause);
  });

  test('of many games is read in batches, whatever its names hold, and a bad game is named', async () => {
    const awkward = simulate({
      names: ['"games":[', 'a\\', '],{"'],
      until: (state) => state.round > 2,
    });
    const games = Array.from({ length: 1500 }, (_, index) => ({ ...awkward, id: `game${index}` }));
    const text = await backupText(games);
    expect(value(await openBackup(new Blob([text]))).batches.length).toBeGreaterThan(2);
    expect(value(await open(text)).games).toEqual(games);
    const bad = await backupText(games.with(1400, { ...awkward, starter: 7 }));
    expect((await open(bad)).refusal).toMatchObject({ code: 'badGame', number: 1401 });
  });

  test('whose file has gone is refused as unreadable, before or after it is opened', async () => {
    const file = new Blob([TEXT]);
    const [batch] = value(await openBackup(file)).batches;
    const reading = vi.spyOn(Blob.prototype, 'arrayBuffer');
    onTestFinished(() => reading.mockRestore());
    reading.mockRejectedValue(new DOMException('', 'NotFoundError'));
    expect((await batch()).refusal.code).toBe('unreadable');
    expect((await openBackup(file)).refusal.code).toBe('unreadable');
  });

  test('over the limit is refused unread, and none is written', async () => {
    expect((await readBackup({ size: FILE_LIMIT + 1 })).refusal.code).toBe('tooLarge');
    const games = [1, 2, 3, 4, 5].map((number) => ({ ...GAME, id: `game${number}` }));
    const limit = 2.5 * TEXT.length;
    const files = backupFiles(
      games.map((game) => gameLines([game])),
      {},
      limit,
    );
    expect(files.map(({ size }) => size <= limit)).toEqual([true, true, true]);
    const backups = await Promise.all(files.map((file) => readBackup(file)));
    expect(backups.flatMap((backup) => value(backup).games)).toEqual(games);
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
          const result = restoreGame(mangled, 1 + (place % 2));
          if (!result.ok) {
            expect(flawText(result.refusal)).toMatch(/^I[nt] .+\.$/);
            continue;
          }
          accepted += 1;
          const state = replay(result.value);
          for (const use of [summaryOf, scoresheetTable, currentTurn, disputedThrow])
            use(result.value);
          for (const seq of changeSeqs(result.value)) trailTitle(trailItem(result.value, seq));
          turnLines(state).flatMap(reasonsOf).forEach(reasonText);
          attempt(result.value, { kind: 'undo' });
          momentsOf(state, courseOf(state));
          reviewOf(state, []);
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
      expect(await linkRefusal(`#${link.slice(0, length)}`)).toContain('cut off');
    }
  });

  test('with a changed character, never opens as another game', () =>
    fc.assert(
      fc.asyncProperty(
        fc.nat(link.length - 1),
        fc.constantFrom(...'A9-_.%é'),
        async (at, character) => {
          const opened = await unpackGame(link.slice(0, at) + character + link.slice(at + 1));
          expect(opened.ok ? opened.value : linkRefusalText(opened.refusal)).toEqual(
            opened.ok ? GAME : expect.stringMatching(/link/),
          );
        },
      ),
      SEEDED,
    ));

  test('that is newer, or unpacks to over 2 MB, is refused', async () => {
    const data = deflateSync(Buffer.alloc(50e6, ' ')).toString('base64url');
    expect(await linkRefusal(`1.${data.length}.${data}`)).toContain('holds 2 MB');
    expect(await linkRefusal(`${FORMAT_VERSION + 1}${link.slice(1)}`)).toContain('newer version');
    const unknown = value(await packGame({ ...GAME, rules: { ...GAME.rules, wildOnes: true } }));
    expect(await linkRefusal(unknown)).toContain('Update the app');
  });

  test('has no run long enough for Messages to break it', async () => {
    const long = value(await packGame(simulate()));
    expect(long.length).toBeGreaterThan(1000);
    expect(long).not.toMatch(/[\w-]{250}/);
  });
});
