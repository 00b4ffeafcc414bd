import type { Advice, Question } from './question';

/** Null means no advice for these rules. */
export type Answer = Advice | null | 'failed';

interface Request {
  question: Question;
  onAnswer: (answer: Answer) => void;
  hasInterim?: boolean;
}

/**
 * Puts questions to the solvers' worker, one at a time. Only the newest is ever answered: at once,
 * and if that answer was an interim one, again when the solve is done.
 */
export class AdviceWorker {
  #worker: Worker | null = null;
  #newest: Request | null = null;
  #withWorker: Request | null = null;

  ask(question: Question, onAnswer: (answer: Answer) => void): void {
    this.#newest = { question, onAnswer };
    if (!this.#withWorker) this.#send(this.#newest);
  }

  /** Drops any open question, and with it any solve. */
  cancel(): void {
    this.#newest = null;
  }

  /** The same, and frees the worker. A later question starts a new worker. */
  close(): void {
    this.#stopWorker();
    this.cancel();
    this.#withWorker = null;
  }

  #send(request: Request): void {
    this.#withWorker = request;
    try {
      this.#worker ??= this.#startWorker();
      this.#worker.postMessage(request.question);
    } catch {
      this.#fail();
    }
  }

  #startWorker(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Advice | null>) => this.#receive(data);
    worker.onerror = worker.onmessageerror = (event: Event) => {
      event.preventDefault();
      this.#fail();
    };
    return worker;
  }

  #stopWorker(): void {
    const worker = this.#worker;
    if (!worker) return;
    worker.onmessage = worker.onerror = worker.onmessageerror = null;
    worker.terminate();
    this.#worker = null;
  }

  #fail(): void {
    this.#stopWorker();
    this.#receive('failed');
  }

  #receive(answer: Answer): void {
    const answered = this.#withWorker;
    const newest = this.#newest;
    this.#withWorker = null;
    if (!newest) return;
    const isInterim = answer !== 'failed' && answer?.isInterim;
    if (newest !== answered || isInterim) this.#send(newest);
    if (newest !== answered || (isInterim && newest.hasInterim)) return;
    newest.hasInterim = isInterim;
    newest.onAnswer(answer);
  }
}
