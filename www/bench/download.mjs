// The first load: its size, and the times to the first picture and to a moving one over a slow line, from a host that compresses.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.mjs';
import { serverOf } from './builds.mjs';
import { percentile, printTable } from './table.mjs';

const LINE = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };
const VISITS = 7;
const ADDRESSES = { 'the bare address': '', 'a link': '#problem=ladder&step=3' };

/** @param {string} origin */
async function compressing(origin) {
  /** @type {Map<string, { type: string, body: Buffer }>} */
  const files = new Map();
  const sent = { bytes: 0 };
  const server = createServer(async ({ url = '/' }, response) => {
    let file = files.get(url);
    if (!file) {
      const plain = await fetch(origin + url.slice(1));
      file = { type: plain.headers.get('content-type') ?? '', body: gzipSync(await plain.arrayBuffer(), { level: 9 }) };
      files.set(url, file);
    }
    sent.bytes += file.body.length;
    response.writeHead(200, { 'content-type': file.type, 'content-encoding': 'gzip' }).end(file.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, sent, url: `http://localhost:${port}/` };
}

/** Runs in the page: the times of the frames after an image has come, and after a shown canvas is first drawn on. */
function watchForPicture() {
  const context = CanvasRenderingContext2D.prototype;
  const picture = new Promise((resolve) => {
    for (const name of /** @type {const} */ (['fillRect', 'fill', 'drawImage', 'putImageData']))
      context[name] = new Proxy(/** @type {any} */ (context[name]), {
        apply(draw, self, args) {
          if (self.canvas.isConnected) requestAnimationFrame(() => resolve(performance.now()));
          return Reflect.apply(draw, self, args);
        },
      });
  });
  const still = new Promise((resolve) => {
    const isImage = (/** @type {Event} */ { target }) => target instanceof HTMLImageElement && target.isConnected;
    document.addEventListener(
      'load',
      (event) => isImage(event) && requestAnimationFrame(() => resolve(performance.now())),
      true,
    );
  });
  Object.assign(window, { pictures: Promise.all([Promise.race([still, picture]), picture]) });
}

/** @param {import('@playwright/test').Browser} browser @param {string} url */
async function pictureTimes(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINE);
  await page.addInitScript(watchForPicture);
  await page.goto(url, { waitUntil: 'networkidle' });
  const [first, moving] = /** @type {[number, number]} */ (await page.evaluate('pictures'));
  await page.close();
  return { first, moving };
}

/** @param {import('./builds.mjs').Build[]} builds */
export async function benchDownload(builds) {
  const browser = await chromium.launch(launchOptions());
  const rows = [];
  for (const build of builds) {
    const plain = await serverOf(build);
    const { server, sent, url } = await compressing(plain.url);
    for (const [name, fragment] of Object.entries(ADDRESSES)) {
      /** @type {{ first: number, moving: number }[]} */
      const times = [];
      for (let nth = 0; nth < VISITS; nth++) {
        sent.bytes = 0;
        times.push(await pictureTimes(browser, url + fragment));
      }
      const medians = [times.map(({ first }) => first), times.map(({ moving }) => moving)].map((all) =>
        percentile(all, 0.5),
      );
      rows.push([build.name, name, ...[sent.bytes / 1000, ...medians].map(Math.round)]);
    }
    for (const each of [server, plain.server]) each.close().closeAllConnections();
  }
  await browser.close();
  printTable(['build', 'address', 'KB gzipped', 'first picture, ms', 'moving picture, ms'], rows);
}
