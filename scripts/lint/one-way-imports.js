import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CORE, FEATURES, RELAY } from './folders.js';

const LIB = fileURLToPath(new URL('../../src/lib', import.meta.url));

const inLib = (path) => relative(LIB, path).replaceAll(sep, '/');
const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const folderOf = (path) =>
  [...CORE, RELAY.folder, ...FEATURES].find((folder) => isIn(path, folder));

/** Whether a file may import another. Both paths are from `src/lib`. */
function mayImport(file, imported) {
  const [from, to] = [folderOf(file), folderOf(imported)];
  if (!from || !to) return false;
  if (FEATURES.includes(from)) {
    const isScreen = (path) => isIn(path, 'ui') || isIn(path, `${from}/ui`);
    if (isScreen(imported) && !isScreen(file) && file !== `${from}/index.ts`) return false;
    return to === from || !FEATURES.includes(to);
  }
  if (from === RELAY.folder) return to === from || RELAY.imports.includes(to);
  return CORE.includes(to) && CORE.indexOf(to) <= CORE.indexOf(from);
}

/** An ESLint rule. It resolves each path, since `../rules` means another folder at each depth. */
export const oneWayImports = {
  meta: {
    messages: { wrongWay: '{{file}} may not import {{imported}}. See scripts/lint/folders.js.' },
  },
  create(context) {
    const file = inLib(context.filename);

    function check({ source }) {
      const name = source?.value;
      if (typeof name !== 'string' || !/^(\.|\$lib\/)/.test(name)) return;
      const imported = name.startsWith('.')
        ? inLib(join(dirname(context.filename), name))
        : name.slice('$lib/'.length);
      if (!mayImport(file, imported))
        context.report({ node: source, messageId: 'wrongWay', data: { file, imported } });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
