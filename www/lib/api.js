// The package's public API. What only the page needs is left out.
export { Audit, exposingGrid, Grid, problems, Run, read, Solver, shrink, solve } from '../pkg/floodline.js';
