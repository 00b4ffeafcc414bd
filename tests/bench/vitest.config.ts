import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export default defineConfig({
  root: fromRoot(''),
  resolve: { alias: { $lib: fromRoot('src/lib') } },
  test: {
    include: ['tests/bench/*.bench.ts'],
    // One at a time, so that no benchmark takes the processor from another.
    fileParallelism: false,
    execArgv: ['--expose-gc'],
    disableConsoleIntercept: true,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
