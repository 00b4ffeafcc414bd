import { describe, expect, test } from 'vitest';
import { codeOf, readCode, secretsOf } from '$lib/live/wire/code';
import { seal, unseal } from '$lib/live/wire/envelope';
import { identityOf, publicKeyOf } from '$lib/live/wire/identity';
import { MESSAGE_BYTES, PARCEL_BYTES, Parcels } from '$lib/live/wire/parcels';

const [ANN, BO] = ['01', '02'].map((byte) => byte.repeat(32));
const code = codeOf(publicKeyOf(ANN), 'salt');
const [ann, bo] = [ANN, BO].map((secret) => identityOf(secret, code));
const { cipherKey, topic } = secretsOf(code);

describe('a code', () => {
  test('vouches for the key and salt that made it, and no other', () => {
    expect(readCode(code)).toEqual({ ok: true, value: code });
    expect([
      bo.isFounder(ann.key, 'salt'),
      bo.isFounder(bo.key, 'salt'),
      bo.isFounder(ann.key, 'pepper'),
    ]).toEqual([true, false, false]);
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

describe('parcels', () => {
  const bytes = (length) => Uint8Array.from({ length }, (_, place) => place % 251);

  test.each([1, PARCEL_BYTES, PARCEL_BYTES + 1, 5 * PARCEL_BYTES])(
    'carry %i bytes, in any order and doubled',
    (length) => {
      const receiver = new Parcels();
      const [first, ...rest] = new Parcels().split(bytes(length));
      for (const parcel of [...rest.toReversed(), ...rest])
        expect(receiver.join(parcel)).toBeNull();
      expect(Buffer.from(receiver.join(first)).equals(bytes(length))).toBe(true);
    },
  );

  test('are dropped if they are empty, oversized or the page’s own', () => {
    const parcels = new Parcels();
    const [own] = parcels.split(bytes(9));
    const [other] = new Parcels().split(bytes(PARCEL_BYTES));
    const endless = new Parcels().split(new Uint8Array(MESSAGE_BYTES + 1));
    for (const parcel of [own, new Uint8Array(3), Uint8Array.from([...other, 0]), ...endless])
      expect(parcels.join(parcel)).toBeNull();
  });
});
