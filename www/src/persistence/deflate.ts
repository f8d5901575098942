// A packed grid or a program as zlib data in base64url. Zlib's checksum catches a link that was cut short or altered.
import { MOST_CELLS, MOST_MEGABYTES } from '../engine/index.ts';
import { LinkError } from './fragment.ts';
import { linkText } from './text.ts';

/** A few milliseconds of compressing. */
const TEXT_CHUNK = 32_768;
/** Inflates to a megabyte at most, so the limits are checked often. */
const DATA_CHUNK = 1024;
const COMMA = 0x2c;
const SLASH = 0x2f;
const SEMICOLON = 0x3b;

function chunks(data: Blob, size: number): ReadableStream<BufferSource> {
  let from = 0;
  return new ReadableStream<BufferSource>({
    async pull(controller) {
      if (from >= data.size) return controller.close();
      from += size;
      controller.enqueue(await data.slice(from - size, from).arrayBuffer());
    },
  });
}

/** Gives up, and gives nothing, as soon as the result would be longer than `longest`. */
export async function deflate(text: Blob, longest: number): Promise<string | undefined> {
  const reader = chunks(text, TEXT_CHUNK).pipeThrough(new CompressionStream('deflate')).getReader();
  let binary = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if ((binary.length + part.value.length) * 4 > longest * 3) return void (await reader.cancel());
    binary += String.fromCharCode(...part.value);
  }
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Stops as soon as the text has more bytes than `longest`, or more cells than any grid. */
export async function inflate(encoded: string, longest = MOST_MEGABYTES * 2 ** 20, isGrid = true): Promise<string> {
  try {
    const data = Uint8Array.from(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    const reader = chunks(new Blob([data]), DATA_CHUNK)
      .pipeThrough(new DecompressionStream('deflate'))
      .getReader();
    const decoder = new TextDecoder();
    let text = '';
    let cells = 1;
    let isInRows = isGrid;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      for (let at = 0; isInRows && at < part.value.length; at += 1) {
        const byte = part.value[at];
        if (byte === COMMA || byte === SLASH) cells += 1;
        isInRows = byte !== SEMICOLON;
      }
      if (cells > MOST_CELLS || text.length + part.value.length > longest) {
        await reader.cancel();
        throw new LinkError(() => linkText().pastLimits);
      }
      text += decoder.decode(part.value, { stream: true });
    }
    return text;
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError(() => linkText().damagedGrid);
  }
}
