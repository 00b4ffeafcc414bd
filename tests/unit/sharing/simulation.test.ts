import { expect, test } from 'vitest';
import { reduce } from '$lib/game/reduce';
import { replay } from '$lib/game/replay/replay';
import { nextTap } from '../support/simulate';
import { start, value } from '../support/table';
import { Network } from './network';

const SEEDS = Number(process.env.LIVE_SEEDS ?? 25);

/** One thing that a person, a phone or the network does. */
function somethingHappens(network) {
  const { phones, random } = network;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const phone = pick(phones);
  const { peer } = phone;
  const chance = random();
  if (chance < 0.04) phone.load();
  else if (chance < 0.1) phone.group = pick([0, 0, 0, 1, 2]);
  else if (chance < 0.14)
    peer.keeper?.handOver(pick(phones.slice(0, -1).filter((each) => each !== phone)).key);
  else if (chance < 0.16)
    peer.keeper?.setAllowed(phones.at(-2).key, phone === phones.at(-2) || random() < 0.6);
  else if (chance < 0.26 && peer.isSilent) peer.becomeKeeper();
  else if (chance < 0.36) peer.keeper?.choose(pick(['ours', 'theirs']));
  else if (chance < 0.42) phone.act({ kind: 'undo' });
  else for (let taps = pick([1, 1, 3, 8]); taps > 0; taps--) phone.tap(nextTap(phone.game, random));
}

/** The network mends, and people answer whatever their screens ask. */
function settle(network) {
  network.heal();
  for (let round = 0; round < 8; round++) {
    network.run(12_000);
    for (const { peer } of network.phones)
      peer.keeper?.choose(network.random() < 0.5 ? 'ours' : 'theirs');
    network.phones.find(({ peer }) => peer.isSilent && peer.state.mayAct)?.peer.becomeKeeper();
  }
}

function actionsIn({ lastAction }, network) {
  const chain = [];
  for (let id = lastAction; id; id = chain.at(-1).follows)
    chain.push(network.actions.get(id).action);
  return chain.reverse();
}

function reportedTo(phone, network) {
  return phone.told.flatMap((event) => {
    if (event.code === 'lost') return event.actions;
    return event.code === 'setAside' ? actionsIn(event.game, network) : [];
  });
}

const unsigned = (game) => ({ ...game, entries: game.entries.map(({ by, ...entry }) => entry) });

test('on a bad network all phones end with one record, and no action is lost unannounced', () => {
  const seen = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const opening = start('farkel', 'ABC', { target: 100_000 });
    const network = new Network({ phones: 5, seed, game: opening });
    const { phones, random } = network;
    network.allow(...phones.slice(1, -1));
    network.faults = { lost: 0.3 * random(), doubled: 0.3 * random(), delay: 6000 * random() };
    for (let event = 0; event < 150; event++) {
      somethingHappens(network);
      network.run(random() < 0.1 ? 8000 : 500 * random());
    }
    settle(network);

    const where = `seed ${seed}`;
    const { game } = phones[0];
    expect(phones.filter(({ peer }) => peer.keeper).length, where).toBe(1);
    for (const phone of phones) {
      expect(phone.game, where).toEqual(game);
      expect(phone.memory, where).toMatchObject({ pending: [], rival: null });
      expect(phone.peer.isSilent, where).toBe(false);
      for (const { code, cause } of phone.told) seen.add(cause ?? code);
    }
    // Playing each of its actions once gives the record, so none is in it twice.
    const recorded = actionsIn(game, network);
    const replayed = recorded.reduce((before, action) => value(reduce(before, action)), opening);
    expect(unsigned(game), where).toEqual(unsigned(replayed));
    expect(replay(game).lines, where).not.toEqual([]);

    for (const phone of phones) {
      const known = new Set([...recorded, ...reportedTo(phone, network)].map(({ id }) => id));
      const own = [...network.actions.values()].filter(({ sender }) => sender === phone);
      expect(
        own.filter(({ action }) => !known.has(action.id)).map(({ action }) => action),
        where,
      ).toEqual([]);
    }
    expect([...network.actions.values()].some(({ sender }) => sender === phones.at(-1))).toBe(
      false,
    );
  }
  expect([...seen].sort()).toEqual(['becameKeeper', 'clash', 'gaveWay', 'removed', 'setAside']);
});
