import { flattened } from './languages.js';

/** Read by the build, or not as a section. */
const BUILT_IN = /^(page|language)\./;

/**
 * The messages whose section the source never imports, or whose name it never writes. Code often
 * picks a message by a code from another file, so a name counts wherever it is written.
 */
export function unusedMessages(catalogue, source) {
  const words = new Set(source.match(/[\w-]+/g));
  return [...flattened(catalogue).keys()].filter((name) => {
    const [section, ...keys] = name.split('.');
    const isUsed = source.includes(`'$messages/${section}'`) && keys.every((key) => words.has(key));
    return !isUsed && !BUILT_IN.test(name);
  });
}
