import { setTimeout } from 'node:timers/promises';
import { percentile } from './report';

export function timed(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

export function median(runs, measure) {
  const figures = Array.from({ length: runs }, (_, run) => (globalThis.gc(), measure(run)));
  return percentile(figures, 0.5);
}

export async function megabytes() {
  // Buffers, and code that is still being compiled, are let go only after a pause.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await setTimeout(20);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}
