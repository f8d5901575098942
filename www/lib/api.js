// The package's public API. What the bindings need only for themselves is left out.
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
