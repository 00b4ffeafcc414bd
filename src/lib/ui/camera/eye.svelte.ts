import { DiceReader } from '$lib/camera/dice-reader';
import { LiveReader } from '$lib/camera/live-reader';
import type { Failure, Source } from '$lib/camera/requests';
import type { Sight } from '$lib/camera/sight';
import { VideoFrames, type Frame } from '$lib/camera/video-frames';
import { Device } from './device.svelte';

type OnSettled = (sight: Sight) => void;

/** The live camera and the photos that stand in for it, and what was last read from either. */
export class Eye {
  sight = $state.raw<Sight | null>(null);
  failure = $state<Failure | null>(null);
  isReading = $state(false);
  readonly device = new Device();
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
      this.sight = null;
    };
  }

  readPhoto(file: File): Promise<Sight | null> {
    this.failure = null;
    this.sight = null;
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
    const live = new LiveReader<Frame>(frames, {
      read: async (later, sooner, search) => {
        const [frame, earlier] = await Promise.all([later, sooner]);
        if (frame && earlier && !signal.aborted)
          return this.#read({ frame, earlier, search }, signal);
        frame?.close();
        earlier?.close();
        return null;
      },
      onsettled: (sight) => this.#onsettled(sight),
    });
    signal.addEventListener('abort', () => live.close());
    while (!signal.aborted) {
      const thumbnail = await frames.thumbnail(live.isIdle(performance.now()));
      if (thumbnail && !signal.aborted) live.see(thumbnail, performance.now());
      await frames.next(live.framesToSkip(performance.now()));
    }
  }

  async #read(source: Source, signal: AbortSignal): Promise<Sight | null> {
    this.isReading = true;
    const reading = await this.#reader.read(source);
    this.isReading = false;
    if (signal.aborted) return null;
    this.sight = reading.ok ? reading.value : null;
    this.failure = reading.ok ? null : reading.refusal;
    return this.sight;
  }
}
