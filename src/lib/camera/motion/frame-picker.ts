import type { Point } from '../detection';
import type { Picture } from '../vision/picture';
import { Cells } from './cells';
import { changes, movements, shiftBetween } from './changes';
import { HandFinder } from './hands';
import { isUnchanged, thumbnailOf, type Thumbnail } from './thumbnail';

/** Whatever has not moved for this long is at rest. */
const REST_MS = 250;

/** A picked frame is compared with one that is at least this much older. */
const EARLIER_MS = 150;

/** Even a distant die changes this many cells. */
const LEAST_CELLS = 2;

/** The time from one picked frame to the next, by the reason for picking it. */
const WAIT_MS = { atRest: 120, secondLook: 230, restless: 1000, routine: 20_000 };

/** Takes full-size frames of a video. They are large, so each must be released. */
export interface Frames<Frame> {
  take(): Frame;
  copy(frame: Frame): Frame;
  release(frame: Frame): void;
}

/** What moves: nothing, something that reaches in like an arm, or something loose like a die. */
export type Motion = 'none' | 'arm' | 'loose';

/** A frame that is worth reading, with all that is needed to read it at any later time. */
export interface PickedFrame<Frame> {
  time: number;
  frame: Frame;
  earlier: Frame;
  earlierTime: number;
  thumbnail: Thumbnail;
  /** From where things are to where they were in `earlier`, in the thumbnail's pixels. */
  shift: Point;
  motion: Motion;
  hand: Point[];
  /** Whether it was picked although nothing happened, in case something was overlooked. */
  isRoutine: boolean;
}

interface Sample<Frame> {
  time: number;
  thumbnail: Thumbnail;
  frame: Frame;
}

/** Watches thumbnails of a video's frames, and picks those in which something has come to rest. */
export class FramePicker<Frame> {
  /** Set while the last reading waits for another to confirm it. */
  wantsSecondLook = false;
  readonly #frames: Frames<Frame>;
  /** Oldest first. A frame like the one before it is left out. */
  #samples: Sample<Frame>[] = [];
  #hands: HandFinder | null = null;
  /** The last frame that was picked while nothing moved. */
  #calm: Thumbnail | null = null;
  /** The last frame that was picked, and what had come to rest in it and has not moved since. */
  #picked: { time: number; thumbnail: Thumbnail; resting: Cells } | null = null;
  #movedAt = -Infinity;

  constructor(frames: Frames<Frame>) {
    this.#frames = frames;
  }

  /** Whether nothing has moved lately, so that frames can be skipped. */
  isIdle(time: number): boolean {
    return this.#picked !== null && time - this.#movedAt > WAIT_MS.restless;
  }

  /** Takes the thumbnail of the frame that the video shows now. */
  see(picture: Picture, time: number): PickedFrame<Frame> | null {
    const thumbnail = this.#remember(picture, time);
    if (this.#samples[0].time > time - REST_MS) return null;
    const moving = this.#moving(thumbnail);
    if (!moving.isEmpty) this.#movedAt = time;
    const resting = movements(thumbnail, this.#calm ?? thumbnail).apartFrom(moving);
    if (this.#picked) this.#picked.resting = this.#picked.resting.without(moving);
    const reason = this.#reasonToPick(thumbnail, moving, resting, time);
    if (!reason) return null;

    if (moving.isEmpty || !this.#calm) this.#calm = thumbnail;
    this.#picked = { time, thumbnail, resting: moving.isEmpty ? new Cells(thumbnail) : resting };
    this.wantsSecondLook = false;
    const earlier = this.#samples[this.#indexAt(time - EARLIER_MS)];
    const something = moving.touchesBorder ? 'arm' : 'loose';
    return {
      time,
      thumbnail,
      frame: this.#frames.take(),
      earlier: this.#frames.copy(earlier.frame),
      earlierTime: earlier.time,
      shift: shiftBetween(thumbnail, earlier.thumbnail),
      motion: moving.isEmpty ? 'none' : something,
      hand: this.#hands?.find(thumbnail) ?? [],
      isRoutine: reason === 'routine',
    };
  }

  /** Lets go of every frame, and starts again as if the camera had just been opened. */
  reset(): void {
    this.#forget(this.#samples.length);
    this.#hands = null;
    this.#calm = null;
    this.#picked = null;
  }

  #remember(picture: Picture, time: number): Thumbnail {
    let thumbnail = this.#samples.at(-1)?.thumbnail;
    if (!thumbnail || !isUnchanged(picture, thumbnail)) {
      // The phone has been turned on its side.
      if (picture.width !== thumbnail?.width || picture.height !== thumbnail.height) this.reset();
      thumbnail = thumbnailOf(picture);
      this.#samples.push({ time, thumbnail, frame: this.#frames.take() });
      this.#hands ??= new HandFinder(thumbnail, time);
      this.#hands.learn(thumbnail, time);
    }
    this.#forget(this.#indexAt(time - REST_MS));
    return thumbnail;
  }

  /** Which sample shows the table as it was at a time, or else the oldest. */
  #indexAt(time: number): number {
    return Math.max(
      this.#samples.findLastIndex((sample) => sample.time <= time),
      0,
    );
  }

  #forget(count: number): void {
    for (const { frame } of this.#samples.splice(0, count)) this.#frames.release(frame);
  }

  #moving(now: Thumbnail): Cells {
    const moving = new Cells(now);
    for (const { thumbnail } of this.#samples) moving.addAll(movements(now, thumbnail));
    return moving;
  }

  #reasonToPick(
    now: Thumbnail,
    moving: Cells,
    resting: Cells,
    time: number,
  ): keyof typeof WAIT_MS | null {
    if (!this.#picked) return 'atRest';
    const waited = time - this.#picked.time;
    const hasMoved = this.#movedAt >= this.#picked.time;
    const hasArrived = resting.without(this.#picked.resting).count >= LEAST_CELLS;
    if (waited >= WAIT_MS.atRest && (hasArrived || (hasMoved && moving.isEmpty))) return 'atRest';
    if (waited >= WAIT_MS.secondLook && this.wantsSecondLook) return 'secondLook';
    if (waited < WAIT_MS.restless) return null;
    // A phone that shakes hard never rests, but the dice in its picture may.
    if (hasMoved || !changes(now, this.#picked.thumbnail).isEmpty) return 'restless';
    return waited >= WAIT_MS.routine ? 'routine' : null;
  }
}
