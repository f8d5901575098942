// A program that uses the installed package. It runs in Node and, bundled, in a browser.
import { type Cell, Run, read, solve } from 'floodline';

const { grid } = read('ladder', '3 3\n1 2 3\n6 5 4\n7 8 9');
const popped: Cell[] = [];
for (const step of new Run('ladder', 'dijkstra', grid)) {
  if (step.kind === 'pop') popped.push(step.cell);
  // @ts-expect-error The types are real: only some kinds of step have a cell.
  step.cell;
}
console.log(`ladder ${solve('ladder', grid)} after ${popped.length} pops`);
