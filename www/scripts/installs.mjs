// Installs Floodline in each supported way, outside the checkout, and does its main job there.
// The tarball is made from the working tree; the installs from git take the latest commit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { build, preview } from 'vite';
import { installBrowser, launchOptions } from './browser.mjs';
import { announce, ask, Failure, npm, root, run, tool } from './shell.mjs';

const SAMPLE = '3 3\n1 2 3\n6 5 4\n7 8 9\n';
const CONSUMER_SAYS = 'ladder 1 after 9 pops';
const FIXTURES = join(root, 'www', 'tests', 'installs');
const repository = pathToFileURL(root).href;
const commit = ask('git', ['rev-parse', 'HEAD']) ?? 'HEAD';

/** @type {Record<string, (folder: string) => void | Promise<void>>} */
const WAYS = {
  async tarball(folder) {
    npm(['pack', '--pack-destination', folder]);
    const [tarball] = readdirSync(folder);
    await tryPackage(folder, `./${tarball}`);
    // With no install script and no dependency, nothing can call for Rust.
    const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
    assert.deepEqual(Object.keys(packages), ['', 'node_modules/floodline']);
    assert.equal(packages['node_modules/floodline'].hasInstallScript, undefined);
  },

  'npm-git': (folder) => tryPackage(folder, `git+${repository}#${commit}`),

  'cargo-install'(folder) {
    run('cargo', ['install', '--locked', '--git', repository, '--rev', commit, '--root', folder, 'floodline-cli'], {
      cwd: folder,
    });
    assert.equal(ask(join(folder, 'bin', 'floodline'), ['solve', 'ladder'], { cwd: folder, input: SAMPLE }), '1');
  },

  crate(folder) {
    run('cargo', ['init', '--name', 'consumer', '--vcs', 'none'], { cwd: folder });
    run('cargo', ['add', '--git', repository, '--rev', commit, 'floodline-core'], { cwd: folder });
    copyFileSync(join(FIXTURES, 'consumer.rs'), join(folder, 'src', 'main.rs'));
    assert.equal(ask('cargo', ['run'], { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] }), CONSUMER_SAYS);
  },
};

/** @param {string[]} chosen the ways to try, or none for all */
export async function testInstalls(chosen) {
  for (const name of chosen.length > 0 ? chosen : Object.keys(WAYS)) {
    const way = WAYS[name];
    if (!way) throw new Failure(`The ways to install are: ${Object.keys(WAYS).join(', ')}.`);
    announce(`Install: ${name}`);
    const folder = mkdtempSync(join(tmpdir(), 'floodline-'));
    try {
      await way(folder);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
    console.log(`✓ ${name}`);
  }
}

/**
 * @param {string} folder
 * @param {string} source what to give `npm install`
 */
async function tryPackage(folder, source) {
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  npm(['install', '--no-audit', '--no-fund', source], { cwd: folder });
  const module = readFileSync(join(folder, 'node_modules/floodline/www/pkg/floodline_bg.wasm'));
  for (const path of [root, homedir(), tmpdir()]) assert(!module.includes(`${path}/`), `wasm names ${path}`);

  copyFileSync(join(FIXTURES, 'consumer.ts'), join(folder, 'consumer.ts'));
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2022', '--outDir', 'compiled'];
  tool('typescript', 'tsc', [...options, 'consumer.ts'], { cwd: folder });
  assert.equal(ask(process.execPath, ['compiled/consumer.js'], { cwd: folder }), CONSUMER_SAYS);

  installBrowser();
  const browser = await chromium.launch(launchOptions());
  try {
    await tryBundle(folder, await browser.newPage());
    await tryServer(folder, await browser.newPage());
  } finally {
    await browser.close();
  }
}

/**
 * @param {string} folder
 * @param {import('@playwright/test').Page} page
 */
async function tryBundle(folder, page) {
  const html = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./consumer.ts"></script>';
  writeFileSync(join(folder, 'index.html'), html);
  await build({ root: folder, logLevel: 'warn' });
  const server = await preview({ root: folder, preview: { host: '127.0.0.1', port: 0 } });
  try {
    const [message] = await Promise.all([page.waitForEvent('console'), page.goto(server.resolvedUrls?.local[0] ?? '')]);
    assert.equal(message.text(), CONSUMER_SAYS);
  } finally {
    await server.close();
  }
}

/**
 * @param {string} folder
 * @param {import('@playwright/test').Page} page
 */
async function tryServer(folder, page) {
  const command = join(folder, 'node_modules', '.bin', 'floodline-web');
  const server = spawn(command, ['--port', '0'], { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [line] = await once(createInterface(server.stdout), 'line', { signal: AbortSignal.timeout(60_000) });
    const url = /http:\S+/.exec(line)?.[0] ?? '';
    await page.goto(`${url}#problem=ladder`);
    await expect(page.getByTestId('answer')).toHaveText(/\d/, { timeout: 30_000 });
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, '1 2\n3 780');
    await expect(page.getByTestId('answer')).toHaveText('777', { timeout: 30_000 });

    await page.goto(`${url}#judge=boj-1520`);
    await page.getByRole('button', { name: 'Check my code' }).click();
    await page.getByRole('textbox', { name: 'Your code' }).fill('print(40 + 2)');
    await expect(page.getByTestId('verdict')).toContainText('It prints 42', { timeout: 120_000 });

    for (const path of ['package.json', 'consumer.ts', '..%2Fpackage.json', 'www/scripts/serve.mjs', 'assets/', '%']) {
      assert.equal((await fetch(url + path)).status, 404, path);
    }
  } finally {
    server.kill();
  }
}
