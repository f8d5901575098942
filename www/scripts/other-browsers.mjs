// Finds or installs Firefox and WebKit, which the tests drive over WebDriver.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { announce, ask, attempt, Failure } from './shell.mjs';
import { cacheFolder, findProgram, installFromDebian } from './system.mjs';

const GECKODRIVER = join(cacheFolder, 'geckodriver');

export function findFirefox() {
  const [browser, driver] = [findProgram(['firefox-esr', 'firefox']), findGeckodriver()];
  return browser && driver ? { browser, driver } : undefined;
}

function findGeckodriver() {
  const installed = join(GECKODRIVER, 'bin', 'geckodriver');
  return findProgram(['geckodriver']) ?? (existsSync(installed) ? installed : undefined);
}

/** WebKitGTK has no headless mode, so it needs a display of its own. */
export function findWebKit() {
  const [driver, display] = [findProgram(['WebKitWebDriver']), findProgram(['xvfb-run'])];
  return driver && display ? { driver, display } : undefined;
}

function installFirefox() {
  if (!findProgram(['firefox-esr', 'firefox'])) installFromDebian(['firefox-esr']);
  if (!findProgram(['firefox-esr', 'firefox']) || findGeckodriver()) return;
  announce(`Installing geckodriver in ${GECKODRIVER}`);
  rmSync(GECKODRIVER, { recursive: true, force: true });
  if (ask('micromamba', ['--version'])) {
    attempt('micromamba', ['create', '--yes', '--prefix', GECKODRIVER, '--channel', 'conda-forge', 'geckodriver']);
  }
  if (!findGeckodriver()) attempt('cargo', ['install', '--locked', '--root', GECKODRIVER, 'geckodriver']);
}

/** Gives the reason for each browser that the tests will skip. In CI none may be. */
export function installOtherBrowsers() {
  if (!findFirefox()) installFirefox();
  if (!findWebKit()) installFromDebian(['webkit2gtk-driver', 'xvfb', 'xauth']);
  const skipped = [
    ...(findFirefox() ? [] : ['Firefox needs firefox and geckodriver on PATH.']),
    ...(findWebKit() ? [] : ['WebKit needs Linux, with the packages webkit2gtk-driver and xvfb.']),
  ];
  if (process.env.CI && skipped.length > 0) throw new Failure(`CI skips no browser. ${skipped.join(' ')}`);
  return skipped;
}
