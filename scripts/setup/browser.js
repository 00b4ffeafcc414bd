import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run, runTool, stop } from './run.js';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const NO_BROWSER = `The browser tests need Chromium or Chrome, and none could be found or fetched. Either:
  - install one of them, for example with "sudo apt-get install chromium";
  - set CHROMIUM_PATH to the browser's executable; or
  - run "npx playwright install chromium" on a network that allows the download.`;

/** The executable of a browser that is already on this machine, or undefined. */
export async function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    return isFile(chosen) ? chosen : stop(`CHROMIUM_PATH is "${chosen}", which is not a file.`);
  }
  const installed = findCommand(...COMMANDS) ?? usualPlaces().find(isFile);
  if (installed) return installed;

  // Imported late: in a fresh clone this module loads before the dependencies are there.
  const { chromium } = await import('playwright-core');
  return [chromium.executablePath()].find(isFile);
}

/** Gets a browser if this machine has none, or stops with the ways to get one. */
export async function ensureBrowser() {
  if (await findBrowser()) return;

  console.error('No Chromium or Chrome found. Downloading Playwright’s…');
  runTool('playwright', ['install', '--no-shell', 'chromium']);
  if (await findBrowser()) return;

  if (process.getuid?.() === 0 && findCommand('apt-get')) {
    console.error('The download failed. Installing the chromium package with apt-get, as root…');
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], { env });
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium'], { env });
    if (await findBrowser()) return;
  }
  stop(NO_BROWSER);
}

/** The first of these commands that is on PATH, or undefined. */
export function findCommand(...commands) {
  return commands.flatMap(placesOnPath).find(isFile);
}

function placesOnPath(command) {
  const file = process.platform === 'win32' ? `${command}.exe` : command;
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, file));
}

function usualPlaces() {
  const { HOME, LOCALAPPDATA, PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  const within = (folders, paths) =>
    folders.filter(Boolean).flatMap((folder) => paths.map((path) => join(folder, path)));

  if (process.platform === 'darwin') {
    const apps = ['Chromium', 'Google Chrome'];
    return within(
      ['/', HOME],
      apps.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`),
    );
  }
  if (process.platform === 'win32') {
    return within(
      [PROGRAMFILES, programFiles32, LOCALAPPDATA],
      ['Chromium/Application/chrome.exe', 'Google/Chrome/Application/chrome.exe'],
    );
  }
  return [];
}

function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
