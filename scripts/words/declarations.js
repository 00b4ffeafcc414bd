import { TYPE } from '@formatjs/icu-messageformat-parser';
import { partsOf } from './blanks.js';

const ARGUMENT_TYPES = {
  [TYPE.argument]: 'string',
  [TYPE.select]: 'string | number | boolean',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
};

const PSEUDO_LANGUAGE = `declare module '$pseudo-language';\n`;

function messageType(message) {
  const { blanks, tags } = partsOf(message);
  if (blanks.length === 0 && tags.length === 0) return 'string';
  const values = new Map(
    blanks.map(({ type, value }) => [value, `${value}: ${ARGUMENT_TYPES[type]}`]),
  );
  const parameter = values.size > 0 ? `values: { ${[...values.values()].join('; ')} }` : '';
  const result = tags.length > 0 ? "import('$lib/words/messages').RichText" : 'string';
  return `(${parameter}) => ${result}`;
}

function typeOf(messages) {
  if (typeof messages === 'string') return messageType(messages);
  const fields = Object.entries(messages).map(([key, each]) => `'${key}': ${typeOf(each)};`);
  return `{\n${fields.join('\n')}\n}`;
}

/** The modules that the catalogue plugin offers, in TypeScript. */
export function declarationsOf(catalogue) {
  const modules = Object.entries(catalogue).map(
    ([name, messages]) =>
      `declare module '$messages/${name}' {\nconst messages: ${typeOf(messages)};\nexport default messages;\n}\n`,
  );
  return [PSEUDO_LANGUAGE, ...modules].join('');
}
