import { FRAME_RATE } from './video-stream';
import { areAlike, digestOf } from './motion/digest';
import type { Frames } from './motion/frame-picker';
import { THUMBNAIL_SIDE } from './motion/thumbnail';
import type { Picture } from './vision/picture';

/** Null if the video had no frame to give. */
export type Frame = Promise<ImageBitmap | null>;

const FRAME_MS = 1000 / FRAME_RATE;

/** The frames of a video that is playing, at full size and as thumbnails. */
export class VideoFrames implements Frames<Frame> {
  readonly #video: HTMLVideoElement;
  // A canvas that stays on the graphics card shrinks the frame there, and hands back few pixels.
  readonly #context = new OffscreenCanvas(THUMBNAIL_SIDE, THUMBNAIL_SIDE).getContext('2d', {
    willReadFrequently: false,
  });
  #bytes = new Uint8Array();
  /** The last thumbnail, if its frame's digest is known. */
  #last: { digest: Uint16Array; thumbnail: Picture } | null = null;

  constructor(video: HTMLVideoElement) {
    this.#video = video;
  }

  /** Waits for a new frame, after letting this many go by. */
  async next(skipped: number): Promise<void> {
    // The pause also holds back a camera that gives more frames than were asked for.
    await new Promise((resolve) => setTimeout(resolve, (skipped + 0.6) * FRAME_MS));
    await new Promise((resolve) => {
      this.#video.requestVideoFrameCallback?.(resolve);
      // Firefox before 132 does not tell of new frames, nor any browser of a video out of sight.
      setTimeout(resolve, 0.6 * FRAME_MS);
    });
  }

  /**
   * Null while the video is starting. Shrinking a frame converts all of its colors, so while the
   * table is idle a much cheaper digest says whether the last thumbnail will do.
   */
  async thumbnail(isIdle: boolean): Promise<Picture | null> {
    // Not every browser gives a frame's bytes, nor from every camera.
    const digest = isIdle ? await this.#digest().catch(() => null) : null;
    if (digest && this.#last && areAlike(digest, this.#last.digest)) return this.#last.thumbnail;
    const thumbnail = this.#shrink();
    this.#last = digest && thumbnail && { digest, thumbnail };
    return thumbnail;
  }

  take(): Frame {
    return createImageBitmap(this.#video).catch(() => null);
  }

  copy(frame: Frame): Frame {
    return frame.then((bitmap) => bitmap && createImageBitmap(bitmap)).catch(() => null);
  }

  release(frame: Frame): void {
    void frame.then((bitmap) => bitmap?.close());
  }

  #shrink(): Picture | null {
    const video = this.#video;
    if (!this.#context || video.readyState < video.HAVE_CURRENT_DATA) return null;
    const scale = THUMBNAIL_SIDE / Math.max(video.videoWidth, video.videoHeight);
    const width = Math.ceil(video.videoWidth * scale);
    const height = Math.ceil(video.videoHeight * scale);
    if (!width || !height) return null;
    this.#context.imageSmoothingQuality = 'medium';
    this.#context.drawImage(video, 0, 0, width, height);
    return this.#context.getImageData(0, 0, width, height);
  }

  async #digest(): Promise<Uint16Array> {
    const frame = new VideoFrame(this.#video);
    try {
      const size = frame.allocationSize();
      if (this.#bytes.length !== size) this.#bytes = new Uint8Array(size);
      const [{ stride }] = await frame.copyTo(this.#bytes);
      return digestOf(this.#bytes, stride);
    } finally {
      frame.close();
    }
  }
}
