/** It has Chromium compile a whole file in the background, and counts only as the file's first line. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * A Vite plugin that gives the chunks of these names that hint. A banner would not do, since Vite
 * puts its list of preloads above it.
 */
export function compileHint(names) {
  return {
    name: 'compile-hint',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && names.includes(file.name))
            file.code = COMPILE_HINT + file.code;
      },
    },
  };
}
