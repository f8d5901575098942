// A frame in few enough colours for a GIF. Only what changed is written, and flat areas keep their exact colours.
import { type ColourTable, nearestColorIndex, quantize } from 'gifenc';

/** The index of pixels that stay as they were. */
export const UNCHANGED = 0;
const MOST_COLOURS = 256;
/** For the edges of letters and shapes. More would be invisible, and compress worse. */
const FEWEST_BLENDS = 24;
const SMALLEST_FLAT = 12;

const channels = (pixel: number): number[] => [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];

export function indexFrame(
  pixels: Uint32Array,
  before: Uint32Array | undefined,
  width: number,
): { indices: Uint8Array; palette: ColourTable } {
  const areas = new Map<number, number>();
  const blends = [] as number[];
  for (let at = 0; at < pixels.length; at += 1) {
    const pixel = pixels[at] ?? 0;
    if (pixel === before?.[at]) continue;
    if (pixel === pixels[at - 1] && pixel === pixels[at - width]) areas.set(pixel, (areas.get(pixel) ?? 0) + 1);
    else blends.push(pixel);
  }
  const flats = [...areas]
    .filter(([, area]) => area >= SMALLEST_FLAT)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_COLOURS - 1 - 2 * FEWEST_BLENDS)
    .map(([pixel]) => channels(pixel));
  // A grid of a pixel a cell has hardly any flat areas, and needs the colours for its shading.
  const share = blends.length > pixels.length / 8 ? 2 * FEWEST_BLENDS : FEWEST_BLENDS;
  const rest = Uint32Array.from([...blends, ...areas.keys()]);
  const colours = [...flats, ...(rest.length > 0 ? quantize(new Uint8Array(rest.buffer), share) : [[0, 0, 0]])];

  const indices = new Uint8Array(pixels.length);
  const known = new Map<number, number>();
  for (let at = 0; at < pixels.length; at += 1) {
    const pixel = pixels[at] ?? 0;
    if (pixel === before?.[at]) continue;
    const index = known.get(pixel) ?? 1 + nearestColorIndex(colours, channels(pixel));
    known.set(pixel, index);
    indices[at] = index;
  }
  return { indices, palette: [[0, 0, 0], ...colours] };
}
