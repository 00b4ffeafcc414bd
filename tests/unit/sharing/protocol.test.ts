import { describe, expect, test } from 'vitest';
import { PROTOCOL_VERSION, PENDING_LIMIT, writeMessage } from '$lib/sharing/formats/messages';
import { actionOn } from '$lib/game/actions';
import { parseTaps } from '$lib/game/turn/taps';
import { firstChain, withNewKeeper } from '$lib/sharing/protocol/grants';
import { TIMING } from '$lib/sharing/protocol/timing';
import { NO_MEMORY } from '$lib/sharing/protocol/peer-state';
import { NOW, start, totals } from '../support/table';
import { Network } from './network';

const BANK = '=5 =00 B';
const SILENCE = TIMING.silence + 1000;

/** The scorekeeper, an allowed phone and a watcher. */
function table(options) {
  const network = new Network(options);
  const [ann, bo, cy] = network.phones;
  network.allow(bo);
  const lastFrom = (phone, kind) =>
    network.log.findLast(({ sender, text }) => sender === phone && JSON.parse(text).kind === kind)
      .text;
  const play = (phone, taps) => {
    const refusal = phone.tap(taps);
    network.run(1000);
    return refusal;
  };
  return { network, ann, bo, cy, lastFrom, play };
}

const endBy = ({ memory: { chain } }) =>
  writeMessage({ kind: 'end', chain, reason: 'ended', lastUpdate: null });
const changed = (text, changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

test('entries say which phone made them', () => {
  const { ann, bo, cy, play } = table();
  bo.peer.setName('B');
  play(ann, BANK);
  play(bo, BANK);
  expect(cy.game.entries.map(({ by }) => by)).toEqual([
    { number: 1, name: null },
    { number: 2, name: 'B' },
  ]);
});

test('every kind of action can come from another phone', () => {
  const { network, ann, bo } = table();
  const intents = [
    { kind: 'taps', taps: parseTaps(BANK) },
    { kind: 'correction', target: 0, taps: parseTaps('F') },
    { kind: 'reversal', target: 1 },
    { kind: 'ruling', player: 'B', points: -50, note: 'Agreed' },
    { kind: 'undo' },
    { kind: 'advice', advice: 'off' },
    { kind: 'join', player: 'D', name: 'Dev' },
    { kind: 'rename', player: 'A', name: 'Annie' },
    { kind: 'handOver', player: 'B', name: 'Esther', person: 'E' },
    {
      kind: 'lineUp',
      player: 'D',
      members: [
        { id: 'D', name: 'Dev' },
        { id: 'F', name: 'Femi' },
      ],
    },
    { kind: 'leave', player: 'C' },
    { kind: 'return', player: 'C' },
    { kind: 'reseat', seats: ['D', 'C', 'B', 'A'] },
    { kind: 'rules', rules: { ...ann.game.rules, target: 5000 } },
    { kind: 'end' },
  ];
  for (const intent of intents) expect(bo.act(intent), intent.kind).toBeNull();
  const shown = bo.game;
  network.run(1000);
  expect(ann.game).toEqual(shown);
  expect(bo.told).toEqual([]);
});

test('a confirmation leaves the game on the screen the same object', () => {
  const { network, bo } = table();
  bo.group = 1;
  bo.tap(`${BANK} 1`);
  const shown = bo.game;
  network.heal();
  network.run(3000);
  expect(bo.memory.pending).toEqual([]);
  expect(bo.game).toBe(shown);
});

test('a phone that has just woken is not live, and does not yet blame the scorekeeper', () => {
  const { network, bo } = table();
  bo.group = 1;
  network.run(60_000);
  bo.peer.resume();
  expect([bo.peer.isInStep, bo.peer.isSilent]).toEqual([false, false]);
});

test('what a tap sends is no larger late in a game than early', () => {
  const { ann, lastFrom, play } = table();
  const sizeOfTap = () => {
    ann.tap('1');
    return lastFrom(ann, 'update').length;
  };
  const early = sizeOfTap();
  play(ann, Array(300).fill('F').join(' '));
  expect(sizeOfTap()).toBeLessThan(early + 20);
});

test('a phone cannot get further ahead of a silent scorekeeper than one message holds', () => {
  const { network, ann, bo } = table();
  bo.group = 1;
  expect(
    bo.tap(
      Array(PENDING_LIMIT + 1)
        .fill('F')
        .join(' '),
    ),
  ).toEqual({ code: 'tooFarAhead' });
  network.heal();
  network.run(3000);
  expect(ann.game.entries).toHaveLength(PENDING_LIMIT);
});

test('a phone that slept through the end and a whole rematch is sent both games', () => {
  const { network, ann, cy, play } = table({ game: start('tavern', 'AB') });
  cy.group = 1;
  for (let game = 0; game < 2; game++) {
    play(ann, '=4 =00 =0 B');
    ann.peer.keeper.rematch();
  }
  network.heal();
  network.run(3000);
  expect(ann.peer.state.games).toHaveLength(3);
  expect(cy.peer.state.games).toEqual(ann.peer.state.games);
});

test('a rematch that another phone asks for is started once', () => {
  const { network, ann, bo, play } = table({ game: start('tavern', 'AB') });
  play(ann, '=4 =00 =0 B');
  bo.peer.follower.rematch();
  network.run(1000);
  expect(bo.game.entries).toEqual([]);
  play(ann, '=4 =00 =0 B');
  network.run(10_000);
  expect(bo.peer.state.games.map(totals)).toEqual([
    [4000, 0],
    [0, 4000],
  ]);
});

test('a scorekeeper who was removed can end the sharing, but not change the game', () => {
  const { network, ann, bo, play } = table();
  ann.group = 1;
  network.run(SILENCE);
  bo.peer.becomeKeeper();
  bo.peer.keeper.setAllowed(ann.key, false);
  play(bo, BANK);
  network.heal();
  ann.peer.leave();
  network.run(1000);
  expect([bo.peer.isFinished, totals(bo.game)]).toEqual([true, [500, 0, 0]]);
});

test('a new scorekeeper is not taken for the author of the last tap', () => {
  const { network, ann, bo, cy, play } = table();
  play(ann, BANK);
  expect(cy.peer.state.lastAuthor.number).toBe(1);
  ann.peer.keeper.handOver(bo.key);
  network.run(2000);
  expect(cy.peer.state.lastAuthor).toBeNull();
});

describe('two scorekeepers', () => {
  function parted() {
    const parts = table();
    parts.play(parts.ann, BANK);
    parts.ann.group = 1;
    parts.network.run(SILENCE);
    parts.bo.peer.becomeKeeper();
    return parts;
  }

  test.each(['ann', 'bo'])('the record that extends the other stands when it is %s’s', (name) => {
    const parts = parted();
    const { network, ann, bo } = parts;
    parts.play(parts[name], BANK);
    network.heal();
    network.run(5000);
    expect(network.phones.map(({ game }) => totals(game))).toEqual(Array(3).fill([500, 500, 0]));
    expect([ann.codes, bo.codes]).toEqual([['gaveWay'], ['becameKeeper']]);
  });

  test.each([
    ['ours', 600, 700],
    ['theirs', 700, 600],
  ])('if they part ways the table chooses %s, and the other is kept', (choice, kept, copied) => {
    const { network, ann, bo, cy, play } = parted();
    play(bo, '=6 =00 B');
    play(ann, '=7 =00 B');
    network.heal();
    network.run(5000);
    expect(totals(bo.peer.keeper.conflict.game)).toEqual([500, 700, 0]);
    expect(cy.peer.follower.isChoosing).toBe(true);
    bo.peer.keeper.choose(choice);
    network.run(1000);
    expect(network.phones.map(({ game }) => totals(game)[1])).toEqual([kept, kept, kept]);
    expect(totals(bo.told.at(-1).copy)[1]).toBe(copied);
  });

  test('equal epochs go by key', () => {
    const { network, ann, bo, cy } = table();
    network.allow(cy);
    for (const [group, phone] of network.phones.entries()) phone.group = group;
    network.run(SILENCE);
    for (const { peer } of [bo, cy]) peer.becomeKeeper();
    network.heal();
    network.run(5000);
    expect([ann, bo, cy].map(({ peer }) => peer.keeper !== null)).toEqual([false, false, true]);
  });

  test('nobody becomes one without a tap', () => {
    const { network, ann, bo } = table();
    ann.group = 1;
    network.run(600_000);
    expect([bo.peer.keeper, bo.peer.isSilent]).toEqual([null, true]);
  });
});

describe('these change nothing', () => {
  test('a watcher’s actions, records and rematches', () => {
    const { network, ann, cy, lastFrom } = table();
    const before = ann.game;
    expect(cy.tap('F')).toEqual({ code: 'watching' });
    const action = { ...actionOn(before, { kind: 'end' }, NOW) };
    const rival = {
      ...cy.memory.snapshot,
      game: { ...before, lastAction: 'x', actionCount: 9, advice: 'off' },
    };
    ann.peer.receive(
      cy.key,
      changed(lastFrom(cy, 'report'), {
        count: 99,
        actions: [action],
        rival,
        rematchOf: before.id,
        name: 'Heard',
      }),
    );
    network.run(1000);
    expect(network.log.some(({ text }) => text.includes('Heard'))).toBe(true);
    expect(ann.game).toBe(before);
    expect(ann.peer.keeper.conflict).toBeNull();
  });

  test.each([
    ['takes charge', (cy) => withNewKeeper(cy.me, cy.memory.chain)],
    ['founds the table again', (cy) => firstChain(cy.me, 'salt')],
    [
      'adds itself to a grant',
      (cy) => {
        const {
          salt,
          grants: [grant],
        } = cy.memory.chain;
        return withNewKeeper(cy.me, {
          salt,
          grants: [{ ...grant, version: 9, allowed: [cy.key] }],
        });
      },
    ],
  ])('a watcher who %s', (_, chainOf) => {
    const { network, ann, bo, cy } = table({ phones: 4 });
    cy.load({ ...cy.memory, chain: chainOf(cy) });
    cy.tap(BANK);
    const newcomer = network.phones[3].load(NO_MEMORY);
    network.run(10_000);
    for (const phone of [ann, bo, newcomer]) phone.peer.receive(cy.key, endBy(cy));
    expect([ann, bo, newcomer].map(({ game, peer }) => [totals(game), peer.isFinished])).toEqual(
      Array(3).fill([[0, 0, 0], false]),
    );
    expect(ann.peer.keeper).not.toBeNull();
  });

  test('a removed phone that builds on the grant that it had', () => {
    const { network, ann, bo, cy, play } = table();
    bo.group = 1;
    ann.peer.keeper.setAllowed(bo.key, false);
    network.run(SILENCE);
    bo.peer.becomeKeeper();
    play(bo, BANK);
    ann.peer.receive(bo.key, endBy(bo));
    expect(ann.memory.endReason).toBeNull();
    network.heal();
    network.run(20_000);
    expect([ann, bo, cy].map(({ game }) => totals(game))).toEqual(Array(3).fill([0, 0, 0]));
    expect(bo.codes).toEqual(['becameKeeper', 'removed', 'gaveWay', 'setAside']);
  });

  test('every message again, even after reloads, and none passes for a sign of life', () => {
    const { network, ann, bo, cy, play } = table();
    play(bo, BANK);
    bo.act({ kind: 'undo' });
    play(bo, '=0');
    const { game } = ann;
    const recording = [...network.log];
    const playBack = () => {
      for (const { sender, text } of recording)
        for (const { peer } of network.phones) peer.receive(sender.key, text);
    };
    for (const [group, phone] of network.phones.entries()) phone.group = group;
    network.run(SILENCE);
    playBack();
    expect(bo.peer.isSilent).toBe(true);
    for (const phone of [ann, bo]) phone.load();
    cy.load(NO_MEMORY);
    playBack();
    expect([ann.game, bo.game, cy.game]).toEqual([game, game, undefined]);
    expect(bo.peer.follower.heardAt).toBeNull();
  });

  test('a message that is cut short, or has any one field spoiled', () => {
    const { network, ann, bo, cy, lastFrom, play } = table();
    play(bo, BANK);
    const games = network.phones.map(({ game }) => game);
    for (const [sender, kind] of [
      [ann, 'update'],
      [ann, 'welcome'],
      [bo, 'report'],
      [bo, 'hello'],
    ]) {
      const text = changed(lastFrom(sender, kind), { serial: 1e6, count: 1e6 });
      const spoiled = Object.keys(JSON.parse(text)).flatMap((field) =>
        [undefined, -1, [[]], { whole: {} }].map((value) => changed(text, { [field]: value })),
      );
      for (const each of ['', 'null', text.slice(0, -9), ...spoiled])
        for (const { peer } of network.phones) peer.receive(sender.key, each);
    }
    expect([ann, bo, cy].map(({ game }) => game)).toEqual(games);
  });

  test('update of an entry that no record could hold', () => {
    const { ann, cy, lastFrom } = table();
    cy.group = 1;
    ann.tap(BANK);
    cy.peer.receive(ann.key, lastFrom(ann, 'update').replace('"typed":500', '"typed":505'));
    expect(cy.game.entries).toEqual([]);
    cy.peer.receive(ann.key, lastFrom(ann, 'update'));
    expect(totals(cy.game)).toEqual([500, 0, 0]);
  });

  test.each([
    [1, 'newer'],
    [-1, 'older'],
  ])('a phone %i version away, of which both are told', (step, theirs) => {
    const { network, ann, cy, lastFrom } = table();
    const version = PROTOCOL_VERSION + step;
    const { memory } = ann;
    for (let time = 0; time < 2; time++)
      ann.peer.receive(cy.key, changed(lastFrom(cy, 'hello'), { version }));
    expect(ann.told).toEqual([{ code: 'otherVersion', theirs }]);
    expect(ann.memory).toBe(memory);
    cy.group = 1;
    cy.load(NO_MEMORY).peer.receive(ann.key, changed(lastFrom(ann, 'otherVersion'), { version }));
    network.run(1000);
    expect([cy.peer.otherVersion, cy.game]).toEqual([theirs, undefined]);
  });
});
