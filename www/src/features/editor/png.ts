// PNG height maps. A canvas would cut 16 bits down to 8, so they are decoded here.
import { type DecodedPng, decode } from 'fast-png';
import { Grid, MOST_CELLS } from '../../engine/index.ts';
import type { Workspace } from '../../model/workspace.ts';
import type { InputReport } from './load.ts';
import { refusalText } from './refusal-text.ts';

const WALL = -(2 ** 31);
/** Where the header, which comes first in every PNG, keeps its fields. */
const HEADER = { width: 16, height: 20, depth: 24, colourType: 25, interlace: 28, end: 33 };
const INDEXED = 3;

function heightsOf(
  image: DecodedPng,
  isIndexed: boolean,
): { heights: Int32Array; png: NonNullable<InputReport['png']> } {
  const { width, height, data, depth, channels, palette, transparency } = image;
  const heights = new Int32Array(width * height);
  const png = { depth, isColour: false, transparent: 0 };
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (pixel: number, channel: number): number | undefined => {
    if (depth >= 8) return data[pixel * channels + channel];
    const bit = (pixel % width) * depth;
    const byte = data[Math.floor(pixel / width) * rowBytes + (bit >> 3)] ?? 0;
    return (byte >> (8 - depth - (bit & 7))) & (2 ** depth - 1);
  };
  const part = (pixel: number, channel: number): number => {
    const value = isIndexed ? palette?.[sample(pixel, 0) ?? -1]?.[channel] : sample(pixel, channel);
    if (value === undefined) throw new RangeError('A pixel is missing.');
    return value;
  };
  const parts = isIndexed ? (palette?.[0]?.length ?? 0) : channels;
  const hasColours = parts > 2;
  const hasAlpha = parts % 2 === 0;
  for (let pixel = 0; pixel < heights.length; pixel += 1) {
    const red = part(pixel, 0);
    const green = hasColours ? part(pixel, 1) : red;
    const blue = hasColours ? part(pixel, 2) : red;
    const isClear = hasAlpha
      ? part(pixel, parts - 1) === 0
      : red === transparency?.[0] && (!hasColours || (green === transparency[1] && blue === transparency[2]));
    if (isClear) png.transparent += 1;
    else png.isColour ||= red !== green || red !== blue;
    heights[pixel] = isClear ? WALL : Math.round(0.299 * red + 0.587 * green + 0.114 * blue);
  }
  return { heights, png };
}

/** Opens a height map, or gives the reason why it cannot. */
export function loadPng(workspace: Workspace, bytes: Uint8Array): (() => string) | undefined {
  const damaged = (): string => refusalText().damagedPng;
  if (bytes.length < HEADER.end) return damaged;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const [rows, cols] = [header.getUint32(HEADER.height), header.getUint32(HEADER.width)];
  if (rows * cols > MOST_CELLS)
    return () => refusalText().causes['too-many-cells']({ kind: 'too-many-cells', limit: MOST_CELLS });
  if (bytes[HEADER.interlace] && header.getUint8(HEADER.depth) < 8) return () => refusalText().interlacedPng;
  let map: ReturnType<typeof heightsOf>;
  try {
    map = heightsOf(decode(bytes, { checkCrc: true }), bytes[HEADER.colourType] === INDEXED);
  } catch {
    return damaged;
  }
  const { heights, png } = map;
  const report: InputReport = {
    format: 'pgm',
    legend: [],
    notes: [],
    alternatives: [],
    cases: 1,
    case: 1,
    expected: undefined,
    png,
  };
  workspace.openGrid(() => Grid.fromHeights(rows, cols, heights), { kind: 'read', report });
  return undefined;
}
