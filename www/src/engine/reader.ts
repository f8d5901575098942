// The part of the wasm module that takes in what the user pastes, drops, types or draws.
import url from '../../pkg/parts/reader.wasm?url';
import { Part } from './part.ts';

export { graphLayout, guessJudges, read, recogniseJudges } from '../../pkg/floodline.js';
export { languageOf } from './language.ts';

/** Nothing above can be used until this is loaded, nor can the methods that draw on a `Grid` or write it as text. */
export const reader = new Part(url);
