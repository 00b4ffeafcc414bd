import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  restoreEndedRooms,
  restoreLeftRoom,
  restoreRoom,
  writeEndedRooms,
  writeLeftRoom,
  writeRoom,
} from '$lib/sharing/formats/stored-room';
import { parseTaps } from '$lib/game/turn/taps';
import { isAllowed, isGenuine } from '$lib/sharing/protocol/grants';
import { codeOf } from '$lib/relay/code-hashes';
import { signerOf } from '$lib/relay/signer';
import { value } from '../support/table';

// What a browser stored in each version. These files never change: a new format gets a new one.
const frozen = (name) => readFileSync(`tests/frozen/${name}`, 'utf8');

test.each([
  ['room-3.json', []],
  ['room-4.json', [{ shared: 'g2sldr715lcv', local: 'g2sldr715lcv' }]],
])(
  '%s opens as an allowed phone with a tap waiting, and survives being stored again',
  (name, earlierIds) => {
    const room = value(restoreRoom(frozen(name)));
    const me = {
      ...signerOf(room.secretKey),
      isFounder: (key, salt) => codeOf(key, salt) === room.code,
    };
    expect([isGenuine(me, room.chain, null), isAllowed(room.chain, me.key)]).toEqual([true, true]);
    expect(room).toMatchObject({
      name: 'Zoë',
      pending: [{ taps: parseTaps('1') }],
      earlierIds,
      clockOffset: 0,
      endReason: null,
    });
    expect(value(restoreRoom(writeRoom(room)))).toEqual(room);
  },
);

test('a room of version 3 has its earlier games, less those that it had yet to be sent', () => {
  const room = JSON.parse(frozen('room-3.json'));
  const origin = { ...room.origin, past: ['seen', 'begun', 'missed'] };
  const text = JSON.stringify({ ...room, origin, lacking: ['begun', 'missed'] });
  expect(value(restoreRoom(text)).earlierIds.map(({ local }) => local)).toEqual(['seen', 'begun']);
});

test('ended-rooms-4.json opens with its guests, and where each game had got to', () => {
  const { rooms } = value(restoreEndedRooms(frozen('ended-rooms-4.json')));
  expect(rooms).toMatchObject([
    {
      reason: 'movedOn',
      guests: { length: 3 },
      game: { patch: { after: { count: 1 }, growth: { draft: { taps: '5' } } } },
      earlier: [{ patch: { after: { count: 3 } } }],
    },
  ]);
  expect(JSON.parse(writeEndedRooms(rooms)).rooms).toEqual(
    JSON.parse(frozen('ended-rooms-4.json')).rooms,
  );
});

test('left-room-4.json opens with the key that the guest had', () => {
  const left = value(restoreLeftRoom(frozen('left-room-4.json')));
  expect(JSON.parse(writeLeftRoom(left))).toEqual(JSON.parse(frozen('left-room-4.json')));
});
