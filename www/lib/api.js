// The package's public API. What only the page needs is left out.
export {
  Audit,
  exposingGrid,
  Grid,
  graphProblems,
  guessJudges,
  judgeOutput,
  judges,
  kindOn,
  problems,
  Run,
  read,
  recogniseJudges,
  Solver,
  shrink,
  solve,
} from '../pkg/floodline.js';
