import { DiceReader } from '../dice-reader';
import { VideoReader } from '../video-reader';
import type { Failure, Source } from '../requests';
import type { Detection } from '../detection';
import { VideoFrames, type Frame } from '../video-frames';
import { CameraDevice } from './device.svelte';

type OnSettled = (detection: Detection) => void;

/** The video camera and the photos that stand in for it, and what was last read from either. */
export class Scanner {
  detection = $state.raw<Detection | null>(null);
  failure = $state<Failure | null>(null);
  isReading = $state(false);
  readonly device = new CameraDevice();
  readonly #reader = new DiceReader();
  readonly #open = new AbortController();
  readonly #onsettled: OnSettled;

  constructor(onsettled: OnSettled) {
    this.#onsettled = onsettled;
  }

  /** Films into this video, until the function that it returns releases the camera. */
  watch(video: HTMLVideoElement): () => void {
    const filming = new AbortController();
    void this.#film(video, filming.signal);
    return () => {
      filming.abort();
      this.detection = null;
    };
  }

  readPhoto(file: File): Promise<Detection | null> {
    this.failure = null;
    this.detection = null;
    return this.#read(file, this.#open.signal);
  }

  retry(): void {
    this.failure = null;
    this.device.noVideo = null;
  }

  close(): void {
    this.#open.abort();
    this.#reader.close();
  }

  async #film(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
    const isOpen = await this.device.open(video, signal);
    if (!isOpen || signal.aborted) return;
    const frames = new VideoFrames(video);
    const videoReader = new VideoReader<Frame>(frames, {
      read: async (later, sooner, search) => {
        const [frame, earlier] = await Promise.all([later, sooner]);
        if (frame && earlier && !signal.aborted)
          return this.#read({ frame, earlier, search }, signal);
        frame?.close();
        earlier?.close();
        return null;
      },
      onsettled: (detection) => this.#onsettled(detection),
    });
    signal.addEventListener('abort', () => videoReader.close());
    while (!signal.aborted) {
      const thumbnail = await frames.thumbnail(videoReader.isIdle(performance.now()));
      if (thumbnail && !signal.aborted) videoReader.see(thumbnail, performance.now());
      await frames.next(videoReader.framesToSkip(performance.now()));
    }
  }

  async #read(source: Source, signal: AbortSignal): Promise<Detection | null> {
    this.isReading = true;
    const reading = await this.#reader.read(source);
    this.isReading = false;
    if (signal.aborted) return null;
    this.detection = reading.ok ? reading.value : null;
    this.failure = reading.ok ? null : reading.refusal;
    return this.detection;
  }
}
