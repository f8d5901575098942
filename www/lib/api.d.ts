/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />
export type * from '../pkg/floodline.js';
export {
  exposingGrid,
  firstMistake,
  Grid,
  problems,
  Run,
  read,
  Solver,
  shrink,
  solve,
} from '../pkg/floodline.js';
