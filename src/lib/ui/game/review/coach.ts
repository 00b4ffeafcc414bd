import type { Game } from '$lib/game/record/record';
import { replay } from '$lib/game/replay/replay';
import { WorkerClient } from '$lib/util/worker';
import type { Tasks } from './coach-worker';

export type CoachReply<Task extends keyof Tasks> = ReturnType<Tasks[Task]> | 'failed';

/** A table that turned advice off gets none by the back door until its game is over. */
export function mayCoach(game: Game): boolean {
  return game.advice !== 'off' || replay(game).up === null;
}

/** Weighs games in a worker, one task at a time. What it has solved serves the next task too. */
export class Coach {
  readonly #worker = new WorkerClient<{ task: keyof Tasks; args: unknown[] }, unknown>(
    () => new Worker(new URL('./coach-worker.ts', import.meta.url), { type: 'module' }),
  );

  /** Returns the way to cancel, so that an effect can return it in turn. */
  ask<Task extends keyof Tasks>(
    task: Task,
    args: Parameters<Tasks[Task]>,
    onReply: (reply: CoachReply<Task>) => void,
  ): () => void {
    let isBusy = true;
    void this.#worker.ask({ task, args }).then((reply) => {
      isBusy = false;
      if (reply.ok) onReply(reply.value as CoachReply<Task>);
      else if (reply.refusal !== 'stopped') onReply('failed');
    });
    return () => {
      if (isBusy) this.close();
    };
  }

  close(): void {
    this.#worker.stop();
  }
}
