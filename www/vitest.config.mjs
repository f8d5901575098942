// The tests that need no browser.
import { resolve } from 'node:path';
import { mergeConfig } from 'vite';
import page from './vite.config.mjs';

export default mergeConfig(page, {
  // Node cannot find its named exports.
  ssr: { noExternal: ['gifenc'], resolve: { mainFields: ['module'] } },
  test: {
    dir: resolve(import.meta.dirname, 'tests/unit'),
    // Importing it starts the wasm module.
    setupFiles: resolve(import.meta.dirname, 'lib/node.js'),
    // Files share their modules, which take longer to load than most tests take to run.
    isolate: false,
    maxWorkers: '100%',
    // Node loads the bindings itself: through Vite, each call across modules would be slower.
    server: { deps: { external: [/pkg\/floodline\.js$/] } },
    // Generous, so that a busy machine fails no test.
    testTimeout: 120_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
