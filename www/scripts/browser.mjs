// Finds or installs a Chromium for the browser tests.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { announce, attempt, Failure, root } from './shell.mjs';
import { findProgram, installFromDebian } from './system.mjs';

/** The headless shell comes first: with no window to build, it opens a page sooner. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** How the tests start the browser. The flags keep it from calling home. */
export function launchOptions() {
  const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
  return { executablePath: findBrowser(), args };
}

function findBrowser() {
  const chosen = process.env.FLOODLINE_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Failure(`FLOODLINE_BROWSER names ${chosen}, which does not exist.`);
  return chosen || findProgram(NAMES) || [...USUAL_PLACES, chromium.executablePath()].find((file) => existsSync(file));
}

export function installBrowser() {
  if (findBrowser()) return;
  installFromDebian(['chromium-headless-shell', 'fonts-noto-cjk']);
  if (findBrowser()) return;
  announce('Installing Chromium for the browser tests');
  attempt(process.execPath, [join(root, 'node_modules/@playwright/test/cli.js'), 'install', 'chromium']);
  if (findBrowser()) return;
  throw new Failure(
    `The browser tests need Chromium, Chrome or Edge, and none could be installed. Install one (on Debian:
sudo apt-get install chromium fonts-noto-cjk), or set FLOODLINE_BROWSER to the path of yours.`,
  );
}
