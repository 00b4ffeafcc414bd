import { expect, test } from 'vitest';
import { keyName } from '$lib/ui/kit/input/keys';

test.each([
  ['US', 'r', 'KeyR', 'R'],
  ['AZERTY', '&', 'Digit1', '1'],
  ['AZERTY', 'à', 'Digit0', '0'],
  ['AZERTY', '?', 'KeyM', '?'],
  ['Cyrillic', 'к', 'KeyR', 'R'],
  ['Cyrillic', '?', 'Digit7', '?'],
  ['Dvorak', 'p', 'KeyR', 'P'],
  ['any', 'Backspace', 'Backspace', 'BACKSPACE'],
  ['any', 'End', 'Numpad1', 'END'],
])('on a %s keyboard, %s at %s is %s', (_, key, code, name) => {
  expect(keyName({ key, code })).toBe(name);
});
