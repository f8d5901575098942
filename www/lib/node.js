// The entry in Node, which cannot fetch a file.
import { readFileSync } from 'node:fs';
import { graphProblems, initSync } from '../pkg/floodline.js';

initSync({ module: readFileSync(new URL('../pkg/floodline_bg.wasm', import.meta.url)) });
// Listing them is what makes them known.
graphProblems();

export * from './api.js';
