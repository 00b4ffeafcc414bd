import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import type { Tasks } from './coach-worker';

export type Verdict<Task extends keyof Tasks> = ReturnType<Tasks[Task]> | 'failed';

/** A table that turned advice off gets none by the back door until its game is over. */
export function mayCoach(game: Game): boolean {
  return game.advice !== 'off' || replay(game).up === null;
}

/** Weighs games in a worker, one task at a time. What it has solved serves the next task too. */
export class Coach {
  #worker: Worker | null = null;

  /** Returns the way to cancel, so that an effect can return it in turn. */
  ask<Task extends keyof Tasks>(
    task: Task,
    args: Parameters<Tasks[Task]>,
    onVerdict: (verdict: Verdict<Task>) => void,
  ): () => void {
    let isBusy = true;
    const fail = (event?: Event): void => {
      event?.preventDefault();
      this.close();
      onVerdict('failed');
    };
    try {
      this.#worker ??= new Worker(new URL('./coach-worker.ts', import.meta.url), {
        type: 'module',
      });
      this.#worker.onerror = fail;
      this.#worker.onmessage = ({ data }: MessageEvent<Verdict<Task>>) => {
        isBusy = false;
        onVerdict(data);
      };
      this.#worker.postMessage({ task, args });
    } catch {
      fail();
    }
    return () => {
      if (isBusy) this.close();
    };
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }
}
