// The entry in a browser. Bundlers recognise this form of address, and copy the module beside their output.
import init, { graphProblems } from '../pkg/floodline.js';

await init({ module_or_path: new URL('../pkg/floodline_bg.wasm', import.meta.url) });
// Listing them is what makes them known.
graphProblems();

export * from './api.js';
