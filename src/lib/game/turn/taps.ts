import type { Face } from '$lib/scoring/dice';
import { keysOf } from '$lib/util/plain-data';

type Press =
  | { kind: 'face'; face: Face; byCamera?: true }
  | { kind: 'roll' | 'bank' | 'farkle' | 'skip' }
  // Selects the dice at these positions of the open throw.
  | { kind: 'keep'; positions: number[] }
  // The same for a throw this far `back`, after which the faces since are read again.
  | { kind: 'lateKeep'; back: number; positions: number[] }
  // Types a total, or drops all that was typed.
  | { kind: 'digits'; digits: string }
  | { kind: 'clear' }
  | { kind: 'takeOver'; dice: number }
  // Says of a farkle with no dice entered that it came on the first throw.
  | { kind: 'firstThrow' };

/** One step within a turn. A `joined` tap came in one action with the tap before it. */
export type Tap = Press & { joined?: boolean };

const LETTERS = {
  roll: 'R',
  bank: 'B',
  farkle: 'F',
  skip: 'S',
  clear: 'C',
  firstThrow: 'X',
} as const;
const LETTER_KINDS = keysOf(LETTERS);

function pressText(press: Press): string {
  switch (press.kind) {
    case 'face':
      return press.face + (press.byCamera ? 'c' : '');
    case 'keep':
      return `K${press.positions.join('')}`;
    case 'lateKeep':
      return 'L'.repeat(press.back) + press.positions.join('');
    case 'takeOver':
      return `T${press.dice}`;
    case 'digits':
      return `=${press.digits}`;
    default:
      return LETTERS[press.kind];
  }
}

function parsePress(word: string): Press | null {
  const rest = word.slice(1);
  if (/^[1-6]$/.test(word)) return { kind: 'face', face: Number(word) as Face };
  if (/^[1-6]c$/.test(word)) return { kind: 'face', face: Number(word[0]) as Face, byCamera: true };
  if (/^=\d{1,2}$/.test(word)) return { kind: 'digits', digits: rest };
  if (/^T[1-6]$/.test(word)) return { kind: 'takeOver', dice: Number(rest) };
  const [, letters, places] = /^(K|L+)([0-5]{0,6})$/.exec(word) ?? [];
  if (letters) {
    const positions = [...places].map(Number);
    return letters === 'K'
      ? { kind: 'keep', positions }
      : { kind: 'lateKeep', back: letters.length, positions };
  }
  const kind = LETTER_KINDS.find((each) => LETTERS[each] === word);
  return kind ? { kind } : null;
}

function parseTap(word: string): Tap | null {
  if (!word.startsWith('+')) return parsePress(word);
  const press = parsePress(word.slice(1));
  return press && { ...press, joined: true };
}

const wordsOf = (text: string): string[] => (text ? text.split(' ') : []);

/** Taps as records store them, such as "1 5 5 2 3 4 K0 +R". */
export function tapsText(taps: readonly Tap[]): string {
  return taps.map((tap) => (tap.joined ? '+' : '') + pressText(tap)).join(' ');
}

export function parseTaps(text: string): Tap[] {
  return wordsOf(text).flatMap((word) => parseTap(word) ?? []);
}

export function isTapsText(text: string): boolean {
  return wordsOf(text).every(parseTap);
}

/** Marks these taps as one action, which one Undo removes. The first may join the action before. */
export function asOneAction([first, ...rest]: readonly Tap[]): Tap[] {
  return [first, ...rest.map((tap) => ({ ...tap, joined: true }))];
}

export function withoutLastAction(taps: readonly Tap[]): Tap[] {
  return taps.slice(
    0,
    Math.max(
      0,
      taps.findLastIndex((tap) => !tap.joined),
    ),
  );
}

export function lastAction(taps: readonly Tap[]): Tap[] {
  return taps.slice(withoutLastAction(taps).length);
}
