import { describe, expect, test } from 'vitest';
import { founderCheck } from '$lib/relay/founder-check';
import { readCode } from '$lib/relay/code';
import { codeOf, secretsOf } from '$lib/relay/code-hashes';
import { seal, unseal } from '$lib/relay/envelope';
import { signerOf } from '$lib/relay/signer';
import { MESSAGE_BYTES, CHUNK_BYTES, Chunks } from '$lib/relay/chunks';

const [ann, bo] = ['01', '02'].map((byte) => signerOf(byte.repeat(32)));
const code = codeOf(ann.key, 'salt');
const { cipherKey, topic } = secretsOf(code);

describe('a code', () => {
  test('vouches for the key and salt that made it, and no other', async () => {
    expect(readCode(code)).toEqual({ ok: true, value: code });
    const isFounder = founderCheck(
      { codeOf: async (...given) => codeOf(...given) },
      code,
      () => {},
    );
    for (const [key, salt, answer] of [
      [ann.key, 'salt', true],
      [bo.key, 'salt', false],
      [ann.key, 'pepper', false],
    ]) {
      expect(isFounder(key, salt)).toBe('checking');
      await Promise.resolve();
      expect(isFounder(key, salt)).toBe(answer);
    }
  });

  // If these change, phones of two versions no longer meet even to say so.
  test('gives the same topic and key in every version', () => {
    expect({ code, topic, cipherKey }).toMatchInlineSnapshot(`
      {
        "cipherKey": "fbfad743653df674c65de34edaf0e6cd7c24c055b81dfc768b668d62c949b9b6",
        "code": "6WNNB3E63J",
        "topic": "a6b34fd2e6b6ba0ceea0c46884a2eee8",
      }
    `);
  });

  test.each([
    'abcde fghjk',
    ' ABCDE-FGHJK.',
    'a b c d e f g h j k',
    'ａｂｃｄｅ–fghjk',
    'abcde%20fghjk',
    'http://192.168.1.7:4650/join#ABCDEFGHJK\n',
  ])('is read from %j', (typed) => {
    expect(readCode(typed)).toEqual({ ok: true, value: 'ABCDEFGHJK' });
  });

  test.each([
    ['', { code: 'length', length: 0, needs: 10 }],
    ['ABCDEFGHJKM', { code: 'length', length: 11, needs: 10 }],
    ['abcdefghjo', { code: 'character', character: 'O' }],
    ['ABCDEFGHJ🎲', { code: 'character', character: '🎲' }],
  ])('is not read from %j', (typed, refusal) => {
    expect(readCode(typed)).toEqual({ ok: false, refusal });
  });
});

describe('an envelope', () => {
  const text = '{"name":"Zoë"}';
  const sealed = seal(ann, cipherKey, text);

  test('opens with its sender, and shows the relay neither text nor key', () => {
    expect(unseal(bo, cipherKey, sealed)).toEqual({ from: ann.key, text });
    expect(Buffer.from(sealed).toString('latin1')).not.toMatch(new RegExp(`name|${ann.key}`));
  });

  test('does not open with another code, cut short, or with any byte changed', () => {
    expect(unseal(bo, secretsOf('ABCDEFGHJK').cipherKey, sealed)).toBeNull();
    for (const place of sealed.keys()) {
      expect(unseal(bo, cipherKey, sealed.slice(0, place))).toBeNull();
      expect(unseal(bo, cipherKey, sealed.with(place, sealed[place] ^ 1))).toBeNull();
    }
  });

  test('cannot be sealed in another phone’s name', () => {
    expect(unseal(ann, cipherKey, seal({ ...bo, key: ann.key }, cipherKey, text))).toBeNull();
  });
});

describe('chunks', () => {
  const bytes = (length) => Uint8Array.from({ length }, (_, place) => place % 251);

  test.each([1, CHUNK_BYTES, CHUNK_BYTES + 1, 5 * CHUNK_BYTES])(
    'carry %i bytes, in any order and doubled',
    (length) => {
      const receiver = new Chunks();
      const [first, ...rest] = new Chunks().split(bytes(length));
      for (const chunk of [...rest.toReversed(), ...rest]) expect(receiver.join(chunk)).toBeNull();
      expect(Buffer.from(receiver.join(first)).equals(bytes(length))).toBe(true);
    },
  );

  test('are dropped if they are empty, oversized or the page’s own', () => {
    const chunks = new Chunks();
    const [own] = chunks.split(bytes(9));
    const [other] = new Chunks().split(bytes(CHUNK_BYTES));
    const endless = new Chunks().split(new Uint8Array(MESSAGE_BYTES + 1));
    for (const chunk of [own, new Uint8Array(3), Uint8Array.from([...other, 0]), ...endless])
      expect(chunks.join(chunk)).toBeNull();
  });
});
