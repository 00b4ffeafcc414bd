import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { currentTurn } from '$lib/game/draft';
import { replay } from '$lib/game/replay/replay';
import { conditionsOf } from '$lib/game/replay/state';
import { viewOf } from '$lib/game/turn/view';
import { ThrowEntry } from '$lib/camera/ui/throw-entry.svelte';
import t from '$messages/camera';
import { change, start, taps, undone } from '../support/table';
import { thrown } from './scenes';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** Dice as the camera sees them now. */
const seen = (faces, seed, isSure = true) => ({
  width: 640,
  height: 480,
  dice: thrown(faces, seed).map((die) => ({ ...die, edge: 1, isSure })),
  mayHaveMore: false,
  hint: null,
  candidates: [],
  seenAt: performance.now(),
});

/** A pad with a camera, in a game where 1 5 2 3 4 3 was rolled unless other taps are given. */
class Phone {
  isHeld = false;
  constructor(before = '152343') {
    this.game = before ? taps(start(), before) : start();
    this.entry = new ThrowEntry(
      () => this,
      () => this.game,
    );
  }

  get source() {
    const view = viewOf(conditionsOf(replay(this.game)), currentTurn(this.game));
    return { view, turnKey: this.game.entries.length };
  }

  get faces() {
    return currentTurn(this.game).faces.join('');
  }

  tap(...list) {
    if (!this.isHeld) this.game = change(this.game, { kind: 'taps', taps: list });
  }

  /** A moment later somebody changes the game, on this phone or another. */
  meanwhile(act) {
    vi.advanceTimersByTime(100);
    this.game = act(this.game);
    this.entry.follow();
  }

  /** Begins to read, and gives the function that finishes. */
  read(from, detection) {
    const { entry } = this;
    const { moment } = entry;
    return () =>
      from === 'photo' ? entry.considerPhoto(detection, moment) : entry.considerVideo(detection);
  }
}

const CHANGES = [
  ['Bank', (game) => taps(game, 'B')],
  ['Farkle', (game) => taps(game, 'F')],
  ['Undo', undone],
  ['the same roll tapped in', (game) => taps(game, 'R 1266')],
  ['a face put right', (game) => taps(undone(game), '6')],
];

describe.each(['photo', 'video'])('a roll in a %s', (from) => {
  test.each(CHANGES)('that is read after %s is dropped, with a word', (_, act) => {
    const phone = new Phone();
    const finish = phone.read(from, seen('4466', 2));
    phone.meanwhile(act);
    const { game, entry } = phone;
    finish();
    expect(phone.game).toBe(game);
    expect([entry.question, entry.news]).toEqual([null, t.late[from]]);
  });

  test.each(CHANGES)('that is in question at %s is dropped, with a word', (_, act) => {
    const phone = new Phone();
    phone.read(from, seen('1266', 2, false))();
    expect(phone.entry.question.doubt).toBe('unsure');
    phone.meanwhile(act);
    const { game, entry } = phone;
    entry.confirm();
    expect(phone.game).toBe(game);
    expect([entry.question, entry.news]).toEqual([null, t.late[from]]);
  });

  test('is not the next player’s, though it has as many dice as they roll', () => {
    const phone = new Phone('');
    const finish = phone.read(from, seen('122346', 2));
    phone.meanwhile((game) => taps(game, 'F'));
    finish();
    expect([phone.faces, phone.entry.news]).toEqual(['', t.late[from]]);
  });

  test('is still entered after Roll on', () => {
    const phone = new Phone();
    const finish = phone.read(from, seen('1266', 2));
    phone.meanwhile((game) => taps(game, 'R'));
    finish();
    expect(phone.faces).toBe('1266');
  });

  test('is offered while another phone is entering, until the answer can be recorded', () => {
    const phone = new Phone();
    const { game, entry } = phone;
    phone.isHeld = true;
    phone.read(from, seen('1266', 2))();
    const tap = vi.spyOn(phone, 'tap');
    entry.confirm();
    expect(tap).toHaveBeenCalledOnce();

    phone.isHeld = false;
    entry.considerVideo(seen('1266', 2));
    expect(phone.game).toBe(game);
    expect(entry.question.editor.faces).toEqual([1, 2, 6, 6]);
    entry.confirm();
    expect([phone.faces, entry.question]).toEqual(['1266', null]);
  });
});

test('dice that were dropped are not entered from a later frame, but can be asked for', () => {
  const phone = new Phone('');
  const finish = phone.read('video', seen('122346', 2));
  phone.meanwhile((game) => taps(game, 'F'));
  finish();
  phone.entry.considerVideo(seen('122346', 2));
  expect(phone.faces).toBe('');
  phone.entry.check(seen('122346', 2));
  phone.entry.confirm();
  expect(phone.faces).toBe('122346');
});

test('a slow phone enters each of the rolls that waited to be read', () => {
  const phone = new Phone('');
  for (const detection of [seen('152343', 1), seen('1266', 2)]) {
    vi.advanceTimersByTime(2000);
    phone.entry.considerVideo(detection);
  }
  expect(phone.faces).toBe('1266');
});

test.each([
  ['video', 'asked'],
  ['photo', undefined],
])('after Bank, six dice too many in a %s leave the question %s', (from, doubt) => {
  const phone = new Phone();
  phone.read(from, seen('244466', 2))();
  expect(phone.entry.question.doubt).toBe('count');
  phone.meanwhile((game) => taps(game, 'B'));
  expect([phone.faces, phone.entry.question?.doubt]).toEqual(['', doubt]);
});
