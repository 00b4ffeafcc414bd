import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import { rolldown } from 'rolldown';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const bundle = await rolldown({
  input: path('./advice-entry.ts'),
  resolve: { alias: { $lib: path('../../src/lib') } },
  tsconfig: false,
});
const [{ code }] = (await bundle.generate({ format: 'iife', name: 'solvers' })).output;
let copies = 0;

/**
 * The solvers as a new worker has them: bundled, with nothing cached and nothing compiled. The
 * number keeps the engine from reusing the code of an earlier copy.
 */
export function freshSolvers() {
  return runInThisContext(`(() => { ${code}; return solvers; })() // ${copies++}`);
}
