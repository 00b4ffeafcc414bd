import { WorkerClient } from '$lib/util/worker';
import type { Advice, Question } from './question';

/** Null means no advice for these rules. */
export type Answer = Advice | null | 'failed';

interface Request {
  question: Question;
  onAnswer: (answer: Answer) => void;
  hasInterim: boolean;
}

/**
 * Puts questions to the solvers' worker, one at a time. Only the newest is ever answered: at once,
 * and if that answer was an interim one, again when the solve is done.
 */
export class AdviceWorker {
  readonly #worker = new WorkerClient<Question, Advice | null>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  );
  #newest: Request | null = null;
  #isBusy = false;

  ask(question: Question, onAnswer: (answer: Answer) => void): void {
    this.#newest = { question, onAnswer, hasInterim: false };
    if (!this.#isBusy) void this.#send(this.#newest);
  }

  /** Drops any open question, and with it any solve. */
  cancel(): void {
    this.#newest = null;
  }

  /** The same, and frees the worker. A later question starts a new worker. */
  close(): void {
    this.cancel();
    this.#worker.stop();
  }

  async #send(request: Request): Promise<void> {
    this.#isBusy = true;
    const reply = await this.#worker.ask(request.question);
    this.#isBusy = false;

    const newest = this.#newest;
    const isInterim = reply.ok && reply.value?.isInterim === true;
    // The worker carries on with a solve only when it is asked again.
    if (newest && (newest !== request || isInterim)) void this.#send(newest);
    if (newest !== request || (isInterim && request.hasInterim)) return;
    request.hasInterim = isInterim;
    request.onAnswer(reply.ok ? reply.value : 'failed');
  }
}
