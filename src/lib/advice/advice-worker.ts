import type { Advice, Question } from './question';

/** Null means no advice for these rules. */
export type Answer = Advice | null | 'failed';

interface Request {
  question: Question;
  onAnswer: (answer: Answer) => void;
}

/** Puts questions to the solvers' worker, one at a time. Only the newest is ever answered. */
export class AdviceWorker {
  #worker: Worker | null = null;
  #newest: Request | null = null;
  #withWorker: Request | null = null;

  ask(question: Question, onAnswer: (answer: Answer) => void): void {
    this.#newest = { question, onAnswer };
    if (!this.#withWorker) this.#send(this.#newest);
  }

  /** Drops any open question. A later one starts a new worker. */
  close(): void {
    this.#stopWorker();
    this.#newest = null;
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
    if (newest === answered) newest?.onAnswer(answer);
    else if (newest) this.#send(newest);
  }
}
