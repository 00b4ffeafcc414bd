import engine from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { keepOffline } from '$lib/storage/keep-offline';
import { refuse } from '$lib/util/result';
import weights from './model/weights.bin?url';
import type { Failure, Reading, Request } from './requests';

/** Reads pictures in a worker, which starts with the first of them. */
export class DiceReader {
  #worker: Worker | null = null;
  #isKept = false;
  readonly #waiting = new Set<(reading: Reading) => void>();

  async read(source: Request['source']): Promise<Reading> {
    const { port1, port2: reply } = new MessageChannel();
    const request: Request = { source, files: { engine, weights }, reply };
    const reading = await new Promise<Reading>((resolve) => {
      this.#waiting.add(resolve);
      port1.onmessage = ({ data }: MessageEvent<Reading>) => {
        this.#waiting.delete(resolve);
        resolve(data);
      };
      this.#worker ??= this.#start();
      this.#worker.postMessage(request, source instanceof Blob ? [reply] : [reply, source]);
    });
    port1.close();
    // The engine cannot be started twice in one worker, so another try needs another worker.
    if (!reading.ok && reading.refusal === 'notLoaded') this.#stop('notLoaded');
    else if (!this.#isKept) {
      // Only now, so that the files come from the browser's cache and are not downloaded twice.
      this.#isKept = true;
      void keepOffline('camera');
    }
    return reading;
  }

  close(): void {
    this.#stop('broken');
  }

  #start(): Worker {
    const worker = new Worker(new URL('./camera-worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a plain event, with no message.
      this.#stop(event instanceof ErrorEvent ? 'broken' : 'notLoaded');
    };
    return worker;
  }

  #stop(failure: Failure): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting) resolve(refuse(failure));
    this.#waiting.clear();
  }
}
