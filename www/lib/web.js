// The entry in a browser. Bundlers recognise this form of address, and copy the module beside their output.
import init from '../pkg/floodline.js';

await init({ module_or_path: new URL('../pkg/floodline_bg.wasm', import.meta.url) });

export * from './api.js';
