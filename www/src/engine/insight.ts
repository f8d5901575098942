// The part of the wasm module that explains: proofs, first mistakes, shrinking and growth.
import url from '../../pkg/parts/insight.wasm?url';
import { Part } from './part.ts';

export { Audit, Exhibit, Growth, Proving, Shrinking, worstGrid } from '../../pkg/floodline.js';

/** Nothing above can be used until this is loaded. */
export const insight = new Part(url);
