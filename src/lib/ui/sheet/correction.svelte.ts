import type { Change } from '$lib/game/record/record';
import type { Refusal } from '$lib/game/refusals';
import type { TurnLine } from '$lib/game/replay/state';
import { playOf } from '$lib/game/turn/play';
import type { Conditions } from '$lib/game/turn/position';
import { parseTaps, type Tap } from '$lib/game/turn/taps';
import { applyTap, readTurn, type Turn } from '$lib/game/turn/turn';
import type { TurnSource } from '../pad/pad.svelte';

/** A past turn being entered again, under the conditions that it was played in. */
export class Correction implements TurnSource {
  readonly turnKey = 0;
  readonly #line: () => TurnLine;
  #taps = $state.raw<Tap[]>([]);
  readonly turn = $derived(readTurn(this.conditions, this.#taps));

  constructor(line: () => TurnLine) {
    this.#line = line;
  }

  get conditions(): Conditions {
    return this.#line().conditions;
  }

  get previous(): Turn | null {
    return this.turn.previous?.turn ?? null;
  }

  get isBegun(): boolean {
    return this.#taps.length > 0;
  }

  /** Null until the turn has ended. Its throws keep the times of those that they replace. */
  get change(): Change | null {
    const { seq, at, play: was } = this.#line();
    const play = playOf(this.turn, this.#taps, (index) => was.throws[index]?.at ?? at);
    return play && { kind: 'correction', target: seq, play };
  }

  /** Takes over the recorded turn, short of the tap that ended it. */
  resume(): void {
    this.#taps = parseTaps(this.#line().play.taps).slice(0, -1);
  }

  enter(tap: Tap): Refusal | null {
    const next = applyTap(this.conditions, this.turn, tap);
    if (!next.ok) return next.refusal;
    this.#taps = [...this.#taps, tap];
    return null;
  }

  undo(): Refusal | null {
    if (!this.isBegun) return { code: 'nothingToUndo' };
    this.#taps = this.#taps.slice(0, -1);
    return null;
  }
}
