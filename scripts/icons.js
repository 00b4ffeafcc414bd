// Draws the PNG icons from static/icon.svg. Run `npm run icons` after changing it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findBrowser } from './setup/browser.js';
import { root } from './setup/run.js';

/** For systems that cut their own shape: felt to the corners, and the dice clear of the cut. */
const fullBleed = (scale) => `#felt { rx: 0 } #dice { scale: ${scale}; transform-origin: center }`;

const ICONS = [
  { file: 'icon-192.png', size: 192, css: '' },
  { file: 'icon-512.png', size: 512, css: '' },
  { file: 'icon-maskable.png', size: 512, css: fullBleed(0.78) },
  { file: 'apple-touch-icon.png', size: 180, css: fullBleed(0.94) },
];

const browser = await chromium.launch({ executablePath: await findBrowser() });
const svg = readFileSync(join(root, 'static', 'icon.svg'), 'utf8');

for (const { file, size, css } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block } ${css}</style>${svg}`);
  await page.screenshot({ path: join(root, 'static', file), omitBackground: true });
}
await browser.close();
