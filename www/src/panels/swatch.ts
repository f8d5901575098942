import type { Shape } from '../model/shapes.ts';

/** The little picture beside a name in a key. */
export interface Swatch {
  /** No colour, one, or a ramp from left to right. */
  fill: readonly number[];
  border?: number;
  form?: 'wide' | 'line' | 'round' | 'dashed';
  /** A shape, the colour of its line, and what fills it. */
  mark?: [shape: Shape, line: number, fill?: number];
}
