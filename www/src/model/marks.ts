import type { Detail, Role } from '../engine/index.ts';

/** The cell that the step is about, and its neighbour. */
export type FocusMark = 'current' | 'other';

/** Something that a renderer has drawn, and that a legend has to explain. */
export type Mark =
  | Role
  | Detail
  | `edge-${Role}`
  | FocusMark
  /** The edge that the step is about. */
  | 'edge-in-hand'
  /** A cell's own value, such as its height. */
  | 'own-number'
  /** The method's number: in the middle of a cell, in its corner, or on a badge. */
  | 'middle-number'
  | 'corner-number'
  | 'badge'
  | 'infinity'
  /** Between a cell and its parent: a plain one, one from the layer before, and one that a find has passed. */
  | 'arrow'
  | 'layer-arrow'
  | 'lit-arrow';
