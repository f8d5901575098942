// The part of the wasm module that checks and replays a user's program.
import url from '../../pkg/parts/own-code.wasm?url';
import { Part } from './part.ts';

export { Check, judgeByMethod, likeness, Records, Replay } from '../../pkg/floodline.js';
export { languageOf } from './language.ts';

const ownCode = new Part(url);

/** Nothing above can be used until this is done. */
export const loadOwnCode = (): Promise<void> => ownCode.load();
