import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/run.js';
import { listFiles } from './list-files.js';

const LICENSES = 'scripts/build/licenses';
const RULE = '='.repeat(78);
/** Many hosts name no encoding for a text file, and without this mark a browser guesses. */
const UTF_8 = '\uFEFF';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const section = (title, text) => `${RULE}\n${title}\n${RULE}\n\n${text.trim()}\n`;

/** The text of notices.txt: the app's licence, the model's credits, and these libraries' licences. */
export function noticesOf(libraries) {
  const standard = listFiles(join(root, LICENSES)).map((file) =>
    section(`The ${file.replace(/\.txt$/, '')} licence`, read(LICENSES, file)),
  );
  const sections = [
    section('Farkle Scorekeeper', read('LICENSE')),
    section('The model that reads dice', asPlainText(read('src/lib/camera/model/CREDITS.md'))),
    ...libraries.map(librarySection),
    ...standard,
  ];
  return UTF_8 + sections.join('\n');
}

function librarySection({ name, version, within, license, licenseText, credit }) {
  if (!licenseText && !existsSync(join(root, LICENSES, `${license}.txt`))) {
    throw new Error(
      `${name} is in the app, but has no licence text. Name its licence in scripts/build/libraries.js, and put the text in ${LICENSES}.`,
    );
  }
  const title = within ? `${name}, inside ${within}` : `${name} ${version}`;
  const pointer = `The ${license} licence is at the end of this file.`;
  return section(`${title} (${license})`, `${credit ?? ''}\n${licenseText || pointer}`);
}

/** Markdown without its link syntax, and with each row of a table as a few lines, to suit a phone. */
function asPlainText(markdown) {
  return markdown
    .replace(/\[([^\]]+)\]\((https:[^)]+)\)/g, '$1 <$2>')
    .replace(/\[([^\]]+)\]\([^)]+\)/g, '$1')
    .replace(/^#+ |`/gm, '')
    .replace(/(^\|.*\n)+/gm, tableAsText);
}

function tableAsText(table) {
  const [headings, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  const rowAsText = (cells) =>
    cells.map((cell, column) => `${headings[column]}: ${cell}\n`).join('');
  return rows.map(rowAsText).join('\n');
}
