// The shapes that repeat what a cell's colour says. The grid and the legend draw the same paths.

export interface Shape {
  /** An SVG path, in a cell that is 100 wide. */
  path: string;
  /** The square of that cell which a swatch shows: left, top and side. */
  crop: [number, number, number];
  /** How strong its line is, from 0 to 1. */
  strength: number;
}

/** A legend's samples of numbers. They are paths, so that they need no font. */
const SEVEN = 'M36 29h28L46 73';
const TWO = 'M37 41c0-18 27-18 27 0 0 10-26 18-26 30h28';

export const SHAPES = {
  waves: { path: 'M29 84l7-5 7 5 7-5 7 5 7-5 7 5', crop: [34, 65, 32], strength: 0.45 },
  hatching: { path: 'M12 50 50 12M14 86 86 14M50 88 88 50', crop: [10, 10, 80], strength: 0.3 },
  /** Hatching that leaves the middle free for a number. */
  openHatching: { path: 'M10 44 44 10M10 26 26 10M56 90 90 56M74 90 90 74', crop: [5, 5, 90], strength: 0.5 },
  cross: { path: 'M74 74 86 86M86 74 74 86', crop: [68, 68, 24], strength: 0.6 },
  strokes: { path: 'M12 80v8M18 80v8M24 80v8', crop: [8, 74, 20], strength: 0.7 },
  diamond: { path: 'M82 73l9 9-9 9-9-9z', crop: [67, 67, 30], strength: 0.7 },
  brackets: { path: 'M30 38v-8h8M62 30h8v8M70 62v8h-8M38 70h-8v-8', crop: [20, 20, 60], strength: 0.55 },
  edge: { path: 'M0 40h100v20H0z', crop: [0, 0, 100], strength: 1 },
  thinEdge: { path: 'M0 50h100', crop: [0, 0, 100], strength: 1 },
  dashedEdge: { path: 'M0 42h34v16H0zM66 42h34v16H66z', crop: [0, 0, 100], strength: 1 },
  dottedEdge: { path: 'M4 47h6v6H4zM47 47h6v6h-6zM90 47h6v6h-6z', crop: [0, 0, 100], strength: 1 },
  arrowhead: { path: 'M25 20 80 50 25 80z', crop: [0, 0, 100], strength: 1 },
  arrow: { path: 'M10 50h60M66 38 88 50 66 62z', crop: [0, 0, 100], strength: 1 },
  ownNumber: { path: SEVEN, crop: [6, 6, 88], strength: 1 },
  number: { path: TWO, crop: [8, 6, 86], strength: 1 },
  cornerNumber: { path: TWO, crop: [-28, 17, 108], strength: 1 },
  infinity: { path: 'M50 50c-36-40-36 40 0 0s36 40 0 0', crop: [10, 10, 80], strength: 1 },
  burst: {
    path: 'M50 0 62 17 82 12 80 32 99 41 84 56 93 75 72 77 67 97 50 85 33 97 28 77 7 75 16 56 1 41 20 33 18 12 38 17z',
    crop: [0, 0, 100],
    strength: 1,
  },
} satisfies Record<string, Shape>;
