import { dirname, join, relative, resolve, sep } from 'node:path';
import { root } from '../setup/run.js';

const source = join(root, 'src');

/** The layer that a path lies in: `routes`, or a folder of `src/lib`. */
function layerOf(path) {
  const [top, folder] = relative(source, path).split(sep);
  return top === 'lib' ? folder : top;
}

function locate(specifier, importer) {
  if (specifier.startsWith('$lib/')) return join(source, specifier.slice(1));
  return specifier.startsWith('.') ? resolve(dirname(importer), specifier) : undefined;
}

/** An ESLint rule: given the layers in order, each may import only from those before it. */
export const layers = {
  meta: {
    type: 'problem',
    schema: { type: 'array', items: { type: 'string' } },
    messages: { upward: '{{own}} may not import from {{other}}: the layers are {{order}}.' },
  },
  create(context) {
    const order = context.options;
    const own = layerOf(context.filename);
    if (!order.includes(own)) return {};

    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration'(
        node,
      ) {
        const specifier = node.source?.value;
        const target = typeof specifier === 'string' && locate(specifier, context.filename);
        const other = target && layerOf(target);
        if (order.indexOf(other) <= order.indexOf(own)) return;
        const data = { own, other, order: order.join(' < ') };
        context.report({ node: node.source, messageId: 'upward', data });
      },
    };
  },
};
