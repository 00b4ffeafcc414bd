import { TYPE, parse } from '@formatjs/icu-messageformat-parser';

/** These nodes of a parsed message, and all that are inside them. */
export function allNodes(nodes) {
  return nodes.flatMap((node) => {
    const inner = node.children ?? Object.values(node.options ?? {}).flatMap(({ value }) => value);
    return [node, ...allNodes(inner)];
  });
}

/** What a message is made of: its own words, the blanks to be filled, and tags such as `b`. */
export function partsOf(message) {
  const nodes = allNodes(parse(message));
  return {
    blanks: nodes.filter(({ type }) => ![TYPE.literal, TYPE.pound, TYPE.tag].includes(type)),
    words: nodes.flatMap(({ type, value }) => (type === TYPE.literal ? [value] : [])).join(''),
    tags: nodes.filter(({ type }) => type === TYPE.tag).map(({ value }) => value),
  };
}

export const isFigure = ({ type }) => type === TYPE.number || type === TYPE.plural;
