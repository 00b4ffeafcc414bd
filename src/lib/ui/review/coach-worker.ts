import { coachGame, coachPerson, coachTurn } from '$lib/advice/review/coach';

const TASKS = { game: coachGame, turn: coachTurn, person: coachPerson };

export type Tasks = typeof TASKS;

// Anything thrown here reaches Coach as the worker's error event.
addEventListener('message', ({ data }: MessageEvent<{ task: keyof Tasks; args: never[] }>) => {
  const run: (...args: never[]) => unknown = TASKS[data.task];
  postMessage(run(...data.args));
});
