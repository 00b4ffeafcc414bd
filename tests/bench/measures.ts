import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** In milliseconds: the lesser of clock and processor time, so that waiting for a core does not count. */
export function timed(run) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  run();
  const { user, system } = process.cpuUsage(used);
  return Math.min(performance.now() - start, (user + system) / 1000);
}

/** Other programs can only add to a time, so the least of several is the steadiest. */
export function bestOf(runs, measure) {
  return Math.min(...Array.from({ length: runs }, (_, run) => (collectGarbage(), measure(run))));
}

/** Arithmetic on a table, with none of the app's code. Changing it would change every budget. */
function referenceJob() {
  const from = Float64Array.from({ length: 4096 }, (_, cell) => cell);
  const sums = new Float64Array(from.length);
  for (let pass = 0; pass < 1500; pass++) {
    for (let cell = 0; cell < from.length; cell++)
      sums[cell] += 0.5 * from[(cell * 7 + pass) & 4095];
  }
  return sums;
}

/** How long this machine takes for the reference job just now. */
export function referenceTime() {
  return bestOf(5, () => timed(referenceJob));
}

export async function megabytes() {
  // Buffers, and code that is still being compiled, are let go only after a pause.
  for (let pass = 0; pass < 3; pass++) {
    collectGarbage();
    await setTimeout(20);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
