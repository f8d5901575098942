// Every npm script. Each does its own set-up, so that any of them works first thing in a fresh clone.
import { join } from 'node:path';
import { testKernels } from './kernels.mjs';
import { formatPython, languagesEnvironment, lintPython } from './languages.mjs';
import { installLinters, WASM_TARGET, wasmEnvironment } from './rust.mjs';
import { announce, Failure, npm, requireNode, root, run, runDuring, tool, whenChanged } from './shell.mjs';
import { buildWasm } from './wasm.mjs';

const www = join(root, 'www');
const [name = '', ...args] = process.argv.slice(2);
const CARGO_TEST = ['test', '--workspace', '--exclude', 'xtask'];
const QUICK_RUST_TESTS = [
  '--lib',
  ...['steppers', 'graphs', 'judges', 'read_fixtures'].map((name) => `--test=${name}`),
];

function installPackages() {
  whenChanged(join(root, 'node_modules', '.installed'), [join(root, 'package-lock.json')], () => {
    announce('Installing npm packages');
    // The flags undo what an outer `npm pack --dry-run` or `npm install --global` passes down.
    npm(['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--no-dry-run', '--no-global']);
  });
}

// Modules that import npm packages are loaded late, once those are installed.
async function build() {
  buildWasm();
  await (await import('./page.mjs')).buildPage();
}

function lint() {
  installLinters();
  announce('rustfmt');
  run('cargo', ['fmt', '--all', '--check']);
  announce('Biome');
  tool('@biomejs/biome', 'biome', ['check', '--error-on-warnings'], { cwd: www });
  lintPython();
  announce('Clippy');
  const strictly = ['--', '--deny', 'warnings'];
  run('cargo', ['clippy', '--locked', '--workspace', '--all-targets', ...strictly]);
  announce('Clippy, for wasm');
  const packages = ['--package', 'floodline-core', '--package', 'floodline-wasm'];
  run('cargo', ['clippy', ...packages, '--target', WASM_TARGET, ...strictly], { env: wasmEnvironment() });
  buildWasm();
  announce('Layers');
  tool('dependency-cruiser', 'depcruise', ['src', '--config', 'layers.config.mjs'], { cwd: www });
  announce('TypeScript');
  for (const project of [www, join(www, 'scripts'), join(www, 'bench'), join(www, 'offline')])
    tool('typescript', 'tsc', ['--project', project]);
}

/** @param {string[]} options */
function vitest(options) {
  announce('Tests that need no browser');
  tool('vitest', 'vitest', ['run', '--config', join(www, 'vitest.config.mjs'), ...options], { stdio: 'inherit' });
}

/**
 * @param {string[]} options
 * @param {NodeJS.ProcessEnv} [env]
 */
function playwright(options, env) {
  announce('Browser tests');
  const config = join(www, 'playwright.config.mjs');
  tool('@playwright/test', 'playwright', ['test', '--config', config, ...options], { stdio: 'inherit', env });
}

async function testInBrowser() {
  (await import('./browser.mjs')).installBrowser();
  const skipped = (await import('./other-browsers.mjs')).installOtherBrowsers();
  await build();
  playwright(args, languagesEnvironment());
  for (const reason of skipped) console.error(`Skipped: ${reason}`);
}

async function testQuickly() {
  (await import('./browser.mjs')).installBrowser();
  await runDuring('cargo', [...CARGO_TEST, ...QUICK_RUST_TESTS], {}, () => {
    buildWasm('wasm-dev');
    announce('TypeScript');
    tool('typescript', 'tsc', ['--project', www]);
    // This one file takes longer than all the others together.
    vitest(['--exclude', '**/agreement.test.ts']);
    // A page with the development module stays out of dist/, which is what gets published.
    const folder = join(root, 'target', 'quick-page');
    const config = join(www, 'vite.config.mjs');
    tool('vite', 'vite', ['build', '--config', config, '--outDir', folder, '--logLevel', 'warn']);
    playwright(['journeys.spec'], { ...process.env, FLOODLINE_PAGE: folder });
  });
}

/** @type {Record<string, () => void | Promise<void>>} */
const SCRIPTS = {
  wasm: () => buildWasm(args.includes('--dev') ? 'wasm-dev' : 'wasm'),
  build,
  lint,
  'test:kernels': testKernels,
  'test:unit'() {
    buildWasm();
    vitest(args);
  },
  'test:quick': testQuickly,
  'test:browser': testInBrowser,
  'test:installs': async () => (await import('./installs.mjs')).testInstalls(args),
  async bench() {
    (await import('./browser.mjs')).installBrowser();
    await build();
    run(process.execPath, [join(www, 'bench', 'main.mjs'), ...args], { stdio: 'inherit' });
  },
  async pictures() {
    (await import('./browser.mjs')).installBrowser();
    await build();
    await (await import('./pictures.mjs')).takePictures();
  },
  async start() {
    await build();
    process.argv.splice(2, 1);
    await import('./floodline-web.mjs');
  },
  dev() {
    buildWasm('wasm-dev');
    tool('vite', 'vite', ['--config', join(www, 'vite.config.mjs'), ...args], { stdio: 'inherit' });
  },
  format() {
    installLinters();
    run('cargo', ['fmt', '--all']);
    tool('@biomejs/biome', 'biome', ['check', '--write'], { cwd: www });
    formatPython();
  },
  async test() {
    await runDuring('cargo', CARGO_TEST, { env: languagesEnvironment() }, () => {
      lint();
      testKernels();
      vitest([]);
    });
    await testInBrowser();
  },
};

try {
  const script = SCRIPTS[name];
  if (!script) throw new Failure(`The scripts are: ${Object.keys(SCRIPTS).join(', ')}.`);
  requireNode(process.versions.node);
  installPackages();
  await script();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
