import { TYPE, parse } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { allNodes } from './blanks.js';
import { mapMessages } from './languages.js';

/** The tag that browsers and phones use for a made-up language with accents. */
export const PSEUDO = 'en-XA';

const PLAIN = 'abcdefghijklmnopqrstuvwxyz';
const ACCENTED = 'áƀçđéƒğĥíĵķļɱñóþǫřšţúṽŵẋýž';

function accented(letter) {
  const lower = ACCENTED[PLAIN.indexOf(letter.toLowerCase())];
  return PLAIN.includes(letter) ? lower : lower.toUpperCase();
}

/** Two fifths longer, with no new place to break it. */
function stretched(word) {
  const longer = word + word.slice(0, Math.round(word.length * 0.4)).toLowerCase();
  return [...longer].map(accented).join('');
}

function disguise(nodes) {
  for (const node of allNodes(nodes)) {
    if (node.type === TYPE.literal) node.value = node.value.replace(/[a-z]+/gi, stretched);
  }
  return nodes;
}

/**
 * The source with long words and no plain Latin letter, so that any such letter on a screen did
 * not come from the catalogue. Its dates and lists are Greek for the same reason.
 */
export function pseudoCatalogue(source) {
  const messages = mapMessages(source, (message) => printAST(disguise(parse(message))));
  return { ...messages, language: { locale: 'el-GR' } };
}
