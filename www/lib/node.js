// The entry in Node, which cannot fetch a file.
import { readFileSync } from 'node:fs';
import { initSync } from '../pkg/floodline.js';

initSync({ module: readFileSync(new URL('../pkg/floodline_bg.wasm', import.meta.url)) });

export * from './api.js';
