// Appended to the bindings, like lifetimes.js. They call the module through `wasm`, which holds its exports.

/** Joins a part that `xtask split` cut out to the first module, whose memory and tables it shares. */
export async function addPart(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes, { first: wasm });
  wasm = { ...wasm, ...instance.exports };
}
