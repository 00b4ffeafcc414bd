// Declares the type of every message, so that a wrong name or argument is a compile error.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TYPE, parse } from '@formatjs/icu-messageformat-parser';
import { readCatalogue } from './build/catalogue.js';
import { root } from './setup/run.js';

const ARGUMENT_TYPES = {
  [TYPE.argument]: 'string',
  [TYPE.select]: 'string | number | boolean',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
};

function allNodes(nodes) {
  return nodes.flatMap((node) => {
    const inner = node.children ?? Object.values(node.options ?? {}).flatMap(({ value }) => value);
    return [node, ...allNodes(inner)];
  });
}

function messageType(message) {
  const nodes = allNodes(parse(message));
  if (nodes.every(({ type }) => type === TYPE.literal)) return 'string';
  const values = new Map(
    nodes
      .filter(({ type }) => type in ARGUMENT_TYPES)
      .map(({ type, value }) => [value, `${value}: ${ARGUMENT_TYPES[type]}`]),
  );
  const parameter = values.size > 0 ? `values: { ${[...values.values()].join('; ')} }` : '';
  const isRich = nodes.some(({ type }) => type === TYPE.tag);
  return `(${parameter}) => ${isRich ? "import('$lib/words/messages').RichText" : 'string'}`;
}

function typeOf(messages) {
  if (typeof messages === 'string') return messageType(messages);
  const fields = Object.entries(messages).map(([key, each]) => `'${key}': ${typeOf(each)};`);
  return `{\n${fields.join('\n')}\n}`;
}

const modules = Object.entries(readCatalogue()).map(
  ([name, messages]) =>
    `declare module '$messages/${name}' {\nconst messages: ${typeOf(messages)};\nexport default messages;\n}\n`,
);
mkdirSync(join(root, '.svelte-kit'), { recursive: true });
writeFileSync(join(root, '.svelte-kit/messages.d.ts'), modules.join(''));
