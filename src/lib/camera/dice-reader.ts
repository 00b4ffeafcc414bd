import engine from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { keepCameraOffline } from '$lib/storage/keep-offline';
import { refuse } from '$lib/util/result';
import { WorkerClient } from '$lib/util/worker';
import expert from './model/expert.bin?url';
import finder from './model/finder.bin?url';
import reader from './model/reader.bin?url';
import type { ReadResult, Request, Source } from './requests';

/** Reads pictures in a worker, which starts with the first of them. */
export class DiceReader {
  readonly #worker = new WorkerClient<Request, ReadResult>(
    () => new Worker(new URL('./camera-worker.ts', import.meta.url), { type: 'module' }),
  );
  #isKept = false;

  async read(source: Source): Promise<ReadResult> {
    const request = { source, files: { engine, finder, reader, expert } };
    const frames = source instanceof Blob ? [] : [source.frame, source.earlier];
    const reply = await this.#worker.ask(request, frames);
    if (!reply.ok) return refuse(reply.refusal === 'notLoaded' ? 'notLoaded' : 'broken');
    const reading = reply.value;
    // The engine cannot be started twice in one worker, so another try needs another worker.
    if (!reading.ok && reading.refusal === 'notLoaded') this.#worker.stop();
    else if (!this.#isKept) {
      // Only now, so that the files come from the browser's cache and are not downloaded twice.
      this.#isKept = true;
      void keepCameraOffline();
    }
    return reading;
  }

  close(): void {
    this.#worker.stop();
  }
}
