/** 32-bit FNV-1a of the text in UTF-8. Homework's seeds come from it, so it can never change. */
export const fingerprint = (text: string): number =>
  new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
