/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />
export type * from '../pkg/floodline.js';
export {
  Exhibit,
  exposingGrid,
  firstMistake,
  Grid,
  Palette,
  problems,
  Run,
  read,
  Solver,
  shrink,
  solve,
} from '../pkg/floodline.js';
