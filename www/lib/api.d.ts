/// <reference lib="dom" />
/// <reference lib="esnext.disposable" />
export type {
  Cause,
  Cell,
  CellView,
  CodeLine,
  Ending,
  ErrorDetail,
  Fault,
  Format,
  GridError,
  Kind,
  MethodInfo,
  Mistake,
  Moment,
  Note,
  ProblemInfo,
  ReadError,
  ReadOptions,
  ReadReport,
  Shape,
  Side,
  Step,
  Stride,
  Structure,
  Style,
} from '../pkg/floodline.js';
export { Audit, exposingGrid, Grid, problems, Run, read, Solver, shrink, solve } from '../pkg/floodline.js';
