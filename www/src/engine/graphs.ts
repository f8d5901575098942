// The part of the wasm module that has the problems on graphs.
import url from '../../pkg/parts/graphs.wasm?url';
import { Part } from './part.ts';

export { graphProblems } from '../../pkg/floodline.js';

/** Nothing above can be used until this is loaded, nor can the methods that list or edit a graph's edges. */
export const graphsPart = new Part(url);
