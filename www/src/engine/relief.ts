// The part of the wasm module that draws in relief.
import url from '../../pkg/parts/relief.wasm?url';
import { Part } from './part.ts';

export { Relief } from '../../pkg/floodline.js';

/** Nothing above can be used until this is loaded. */
export const reliefPart = new Part(url);
