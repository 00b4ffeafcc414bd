import { coachGame, coachPerson, coachTurn } from '$lib/advice/review/coach';
import { answerRequests } from '$lib/util/worker';

const TASKS = { game: coachGame, turn: coachTurn, person: coachPerson };

export type Tasks = typeof TASKS;

answerRequests(({ task, args }: { task: keyof Tasks; args: never[] }) => {
  const run: (...args: never[]) => unknown = TASKS[task];
  return run(...args);
});
