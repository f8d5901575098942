// The part of the wasm module that checks and replays a user's program.

export { Check, judgeByMethod, likeness, Records, Replay } from '../../pkg/floodline.js';

/** Nothing above can be used until this is done. */
export async function loadOwnCode(): Promise<void> {}
