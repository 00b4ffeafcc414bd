import { DiceReader } from '$lib/camera/dice-reader';
import { film, type NoVideo } from '$lib/camera/live-video';
import type { Failure, Request } from '$lib/camera/requests';
import type { Sight } from '$lib/camera/sight';
import { Stillness } from '$lib/camera/table/stillness';

type OnSettled = (sight: Sight, from: 'video' | 'photo') => void;

/** The live camera and the photos that stand in for it, and what was last read from either. */
export class Eye {
  sight = $state.raw<Sight | null>(null);
  noVideo = $state<NoVideo | null>(null);
  failure = $state<Failure | null>(null);
  isReading = $state(false);
  readonly #reader = new DiceReader();
  readonly #open = new AbortController();
  readonly #onsettled: OnSettled;

  constructor(onsettled: OnSettled) {
    this.#onsettled = onsettled;
  }

  /** Films into this video, until the function that it returns releases the camera. */
  watch(video: HTMLVideoElement): () => void {
    const filming = new AbortController();
    const stillness = new Stillness();
    void film(video, filming.signal, {
      onfail: (cause) => (this.noVideo = cause),
      onframe: async (frame) => {
        const time = performance.now();
        const sight = await this.#read(frame, filming.signal);
        const settled = sight && stillness.see(sight, time);
        if (settled) this.#onsettled(settled, 'video');
      },
    });
    return () => {
      filming.abort();
      this.sight = null;
    };
  }

  async readPhoto(file: File): Promise<void> {
    this.failure = null;
    this.sight = null;
    const sight = await this.#read(file, this.#open.signal);
    if (sight) this.#onsettled(sight, 'photo');
  }

  retry(): void {
    this.failure = null;
    this.noVideo = null;
  }

  close(): void {
    this.#open.abort();
    this.#reader.close();
  }

  async #read(source: Request['source'], signal: AbortSignal): Promise<Sight | null> {
    this.isReading = true;
    const reading = await this.#reader.read(source);
    this.isReading = false;
    if (signal.aborted) return null;
    this.sight = reading.ok ? reading.value : null;
    this.failure = reading.ok ? null : reading.refusal;
    return this.sight;
  }
}
