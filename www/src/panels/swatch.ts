import type { Mark } from '../model/marks.ts';
import type { Shape } from '../model/shapes.ts';

/** The little picture beside a name in a key. */
export interface Swatch {
  /** No colour, one, or a ramp from left to right. */
  fill: readonly number[];
  border?: number;
  form?: 'wide' | 'line' | 'round';
  isDashed?: boolean;
  /** A shape, the colour of its line, and what fills it. */
  mark?: [shape: Shape, line: number, fill?: number];
}

/** An entry of a key. It is listed while its mark is in the picture. One with no name never is. */
export type KeyItem = [mark: Mark, name: string | false | undefined, swatch: Swatch];

export type Key = [name: string, swatch: Swatch][];
