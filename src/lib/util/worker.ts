import { accept, refuse, type Result } from './result';

/** The worker's script could not be fetched, it threw, or `stop` was called before it replied. */
type WorkerFailure = 'notLoaded' | 'broken' | 'stopped';

/**
 * The page's end of a worker that calls `answerRequests`. The first request starts the worker, and
 * so does the next one after a failure or a stop.
 */
export class WorkerClient<Request, Reply> {
  readonly #create: () => Worker;
  #worker: Worker | null = null;
  /** Oldest first, which is the order in which the worker replies. */
  readonly #waiting: ((result: Result<Reply, WorkerFailure>) => void)[] = [];

  /** Vite bundles a worker only where it sees `new Worker(new URL(…))`, so the caller writes that. */
  constructor(create: () => Worker) {
    this.#create = create;
  }

  ask(request: Request, transfer: Transferable[] = []): Promise<Result<Reply, WorkerFailure>> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      try {
        this.#worker ??= this.#start();
        this.#worker.postMessage(request, transfer);
      } catch {
        this.#end('broken');
      }
    });
  }

  stop(): void {
    this.#end('stopped');
  }

  #start(): Worker {
    const worker = this.#create();
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#waiting.shift()?.(accept(data));
    worker.onmessageerror = () => this.#end('broken');
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a plain event, with no message.
      this.#end('message' in event ? 'broken' : 'notLoaded');
    };
    return worker;
  }

  #end(failure: WorkerFailure): void {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onmessageerror = this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = null;
    }
    for (const resolve of this.#waiting.splice(0)) resolve(refuse(failure));
  }
}

/** The worker's end. It replies to one request at a time, and whatever it throws counts as `broken`. */
export function answerRequests<Request, Reply>(
  answer: (request: Request) => Reply | Promise<Reply>,
): void {
  let queue = Promise.resolve();
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    queue = queue
      .then(async () => postMessage(await answer(data)))
      .catch((error) => reportError(error));
  });
}
