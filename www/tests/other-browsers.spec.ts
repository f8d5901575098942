// The main journeys in Firefox and WebKit, as they are shipped. Playwright drives only its own builds, so WebDriver does.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { Builder, By, Key, until, type WebDriver } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findFirefox, findWebKit } from '../scripts/other-browsers.mjs';
import { noise } from './sharing.ts';

const [firefox, webKit] = [findFirefox(), findWebKit()];
const BROWSERS = {
  Firefox: firefox && {
    command: [firefox.driver],
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { binary: firefox.browser, args: ['-headless'] } },
  },
  WebKit: webKit && {
    command: [webKit.display, '--auto-servernum', '--server-args=-screen 0 1400x900x24', webKit.driver],
    capabilities: { browserName: 'MiniBrowser' },
  },
};
const PATIENCE = 60_000;

let driver: WebDriver;

const find = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
const read = (id: string, property = 'innerText') =>
  driver.executeScript(`return document.querySelector('[data-testid=${id}]')?.${property}`);
const expectRead = (id: string, property?: string, timeout = PATIENCE) =>
  expect.poll(() => read(id, property), { timeout });
const press = (...keys: string[]) =>
  driver
    .actions()
    .sendKeys(...keys)
    .perform();

async function click(name: string) {
  const button = By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"][not(@disabled)]`);
  await driver.wait(until.elementLocated(button), PATIENCE).click();
}

async function open(address: string) {
  await driver.get('about:blank');
  await driver.get(new URL(address, process.env.FLOODLINE_URL).href);
  await driver.executeScript(() => {
    window.errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
    // Saved files stay in the page, where the test can read them.
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader();
      reader.onload = () => Object.assign(window, { saved: reader.result.split('base64,')[1] });
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
  });
  await find('[data-testid=step]');
}

/** Firefox empties the clipboard data of an event made by a script, so it is attached afterwards. */
const paste = (text: string) =>
  driver.executeScript((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(
      Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData }),
    );
  }, text);

async function save(button: string) {
  await driver.executeScript('window.saved = undefined');
  await click(button);
  return Buffer.from(await driver.wait(() => driver.executeScript('return window.saved'), PATIENCE), 'base64');
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.skip(!browser, `${name} is not installed.`);
    test.describe.configure({ mode: 'default', timeout: 400_000 });
    let server: ReturnType<typeof spawn>;

    test.beforeAll(async () => {
      const [port, [program, ...args]] = [await findFreePort(), browser.command];
      server = spawn(program, [...args, `--port=${port}`], { stdio: 'ignore', detached: process.platform === 'linux' });
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE);
      driver = await new Builder().usingServer(address).withCapabilities(browser.capabilities).build();
      await driver.manage().window().setRect({ width: 1366, height: 860 });
    });

    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a hook's needs from this pattern.
    test.afterEach(async ({}, info) => {
      if (info.status !== 'passed')
        await info.attach('screen', {
          body: Buffer.from(await driver.takeScreenshot(), 'base64'),
          contentType: 'image/png',
        });
      expect(await driver.executeScript('return window.errors')).toEqual([]);
    });

    test.afterAll(async () => {
      await driver?.quit();
      // The display and the driver are one group of processes.
      process.kill(process.platform === 'linux' ? -server.pid : server.pid);
    });

    test('a paste is answered and stepped through, and its link reopens it', async () => {
      await open('#problem=ladder&lang=en');
      await paste('3 3\n1 2 3\n6 5 4\n7 8 19');
      await expectRead('answer').toBe('11');
      const picture = () => driver.executeScript('return document.querySelector("canvas").toDataURL()');
      const atStart = await picture();
      await press(Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_RIGHT, Key.ARROW_LEFT);
      await expectRead('step', 'dataset.step').toBe('3');
      await expect.poll(picture).not.toBe(atStart);
      const sentence = await read('narration');
      await expect.poll(() => driver.getCurrentUrl()).toContain('step=3');
      await open(await driver.getCurrentUrl());
      await expectRead('answer').toBe('11');
      await expectRead('narration').toBe(sentence);
    });

    for (const [key, side] of [
      ['deflated', 40],
      ['stored', 220],
    ] as const) {
      test(`a ${key} grid is there when the page is opened again`, async () => {
        await open('#problem=ladder&lang=en');
        await paste(noise(side, 5555));
        await expect.poll(() => driver.getCurrentUrl(), { timeout: PATIENCE }).toContain(`${key}=`);
        await driver.wait(() =>
          driver.executeScript('return dispatchEvent(new Event("beforeunload", { cancelable: true }))'),
        );
        await open(await driver.getCurrentUrl());
        await expectRead('answer').toBe('5555');
      });
    }

    test('a step is exported as a picture with its panels, and steps as slides', async () => {
      await open('#grid=1,5/2,9&step=6&lang=en');
      await click('Share');
      await click('Picture');
      const { width, height, data, channels } = decode(await save('Save PNG'));
      const coloursAtRight = new Set<number>();
      for (let y = height >> 3; y < height >> 1; y += 1) {
        for (let x = width - (width >> 2); x < width; x += 1) coloursAtRight.add(data[(y * width + x) * channels]);
      }
      expect(coloursAtRight.size).toBeGreaterThan(50);
      await click('Slides');
      expect((await save('Save PowerPoint')).includes('ppt/slides/slide2.xml')).toBe(true);
    });

    test('a wrong program gets its verdict', async () => {
      await open('#judge=boj-1520&lang=en');
      const file = '../../crates/floodline-cli/tests/programs/downhill_plain_queue.py';
      await paste(readFileSync(new URL(file, import.meta.url), 'utf8'));
      await expectRead('verdict', 'innerText', 300_000).toMatch(/It prints 2 on this grid .* the answer is 3\./);
      await expectRead('narration').toContain('The first value that ends up wrong');
    });
  });
}
