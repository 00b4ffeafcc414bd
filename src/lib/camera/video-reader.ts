import { changes } from './motion/changes';
import { FramePicker, type Frames, type PickedFrame } from './motion/frame-picker';
import { withHeldDice } from './motion/hands';
import type { Thumbnail } from './motion/thumbnail';
import { WHOLE_PICTURE, type Detection } from './detection';
import { Stillness } from './tracking/stillness';
import type { Picture } from './vision/picture';
import type { FrameSearch } from './vision/read-dice';

/** How many frames may wait to be read. Each takes about 10 MB, with its earlier one. */
const MOST_WAITING = 8;

interface Listener<Frame> {
  /** Releases both frames, and gives null if they could not be read. */
  read(frame: Frame, earlier: Frame, search: FrameSearch): Promise<Detection | null>;
  onsettled(detection: Detection): void;
}

/** The frame that was soonest followed by another, which is the least likely to show a throw. */
function briefest(frames: { time: number }[]): number {
  const spans = frames.slice(1).map(({ time }, index) => time - frames[index].time);
  return spans.indexOf(Math.min(...spans));
}

/** Reads the frames of a video that are worth it, in order, however far behind that leaves it. */
export class VideoReader<Frame> {
  readonly #frames: Frames<Frame>;
  readonly #listener: Listener<Frame>;
  readonly #picker: FramePicker<Frame>;
  readonly #stillness = new Stillness();
  readonly #waiting: PickedFrame<Frame>[] = [];
  #last: { thumbnail: Thumbnail; detection: Detection } | null = null;
  #isReading = false;

  constructor(frames: Frames<Frame>, listener: Listener<Frame>) {
    this.#frames = frames;
    this.#listener = listener;
    this.#picker = new FramePicker(frames);
  }

  /** Whether nothing has moved lately. */
  isIdle(time: number): boolean {
    return this.#picker.isIdle(time);
  }

  /** How many frames can go by unseen. Dice tumble for longer than that before they rest. */
  framesToSkip(time: number): number {
    return this.isIdle(time) ? 2 : 0;
  }

  /** Takes the thumbnail of the frame that the video shows now. */
  see(thumbnail: Picture, time: number): void {
    const picked = this.#picker.see(thumbnail, time);
    if (!picked) return;
    this.#waiting.push(picked);
    if (this.#waiting.length > MOST_WAITING) this.#drop(briefest(this.#waiting), 1);
    if (!this.#isReading) void this.#readAll();
  }

  close(): void {
    this.#picker.reset();
    this.#drop(0, this.#waiting.length);
  }

  #drop(start: number, count: number): void {
    for (const { frame, earlier } of this.#waiting.splice(start, count)) {
      this.#frames.release(frame);
      this.#frames.release(earlier);
    }
  }

  async #readAll(): Promise<void> {
    this.#isReading = true;
    for (let next = this.#waiting.shift(); next; next = this.#waiting.shift())
      await this.#read(next);
    this.#isReading = false;
    this.#picker.wantsSecondLook = this.#stillness.wantsSecondLook;
  }

  async #read(picked: PickedFrame<Frame>): Promise<void> {
    const { frame, earlier, earlierTime, thumbnail, hand, motion, time } = picked;
    const detection = await this.#listener.read(frame, earlier, this.#searchFor(picked));
    if (!detection) return;
    this.#last = { thumbnail, detection };
    const seen = { ...withHeldDice(detection, hand, thumbnail), seenAt: earlierTime };
    for (const settled of this.#stillness.see(seen, motion, time))
      this.#listener.onsettled(settled);
  }

  #searchFor({ thumbnail, shift, isRoutine }: PickedFrame<Frame>): FrameSearch {
    const { width, height } = thumbnail;
    const last = this.#last;
    const share = { x: shift.x / width, y: shift.y / height };
    if (isRoutine || last?.thumbnail.width !== width || last.thumbnail.height !== height)
      return { area: WHOLE_PICTURE, known: [], shift: share };
    const { area } = changes(thumbnail, last.thumbnail);
    return { area, known: last.detection.candidates, shift: share };
  }
}
