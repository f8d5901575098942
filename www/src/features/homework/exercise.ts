// Each student's own grid: the first of their seeded grids that is worth the exercise.

import { isWord } from '../../catalog/answers.ts';
import {
  detailOf,
  exposingGrid,
  Grid,
  lend,
  type Question,
  Run,
  type Shape,
  type Step,
  solve,
} from '../../engine/index.ts';
import { fingerprint } from '../../quiz/fingerprint.ts';
import { chooseQuestion } from '../../quiz/questions.ts';
import { type Assignment, identityOf, keyOf } from './assignment.ts';

/** Part of the format: a hand-in names its grid by the attempt. */
const SHAPES: Shape[] = ['noise', 'hills'];
export const MOST_ATTEMPTS = 1000;
/** How many usable grids are looked at for an improvement. On some problems no queued cell ever improves. */
const MOST_COMPARED = 150;

export function gridOf(assignment: Assignment, name: string, attempt: number): Grid {
  const { problem, rows, cols } = assignment;
  const seed = fingerprint(`${keyOf(assignment)} ${attempt} ${identityOf(name)}`);
  return Grid.generate(problem, SHAPES[attempt % SHAPES.length] ?? 'noise', rows, cols, seed);
}

/** Calls `look` with the method's whole run on a grid. */
export function withRun<Seen>({ problem, method }: Assignment, grid: Grid, look: (run: Run) => Seen): Seen {
  const run = lend(grid.prepare(problem), (prepared) => new Run(problem, method, prepared));
  return lend(run, () => {
    run.index(Number.POSITIVE_INFINITY);
    return look(run);
  });
}

/** Whether the grid has the size that was set, and the method gives a wrong answer on it. */
export function isBrokenBy(assignment: Assignment, grid: Grid): boolean {
  if (grid.rows !== assignment.rows || grid.cols !== assignment.cols) return false;
  try {
    return withRun(assignment, grid, (run) => run.ending()?.answer) !== solve(assignment.problem, grid);
  } catch (error) {
    if (!detailOf(error)) throw error;
    return false;
  }
}

const isImprovement = (step: Step | undefined): boolean =>
  step?.kind === 'relax' && step.outcome === 'improved' && step.old !== undefined;

/** Whether a run has all its questions, and whether a waiting cell then gets a better value in it. */
function worthOf(run: Run, count: number): 'none' | 'usable' | 'best' {
  const { total = 0, answer = '' } = run.ending() ?? {};
  if (isWord(answer) || answer === '0') return 'none';
  const asked: Question[] = [];
  while (asked.length < count) {
    const next = chooseQuestion(run, total, asked, { count, nth: 0 });
    if (!next) return 'none';
    asked.push(next);
  }
  run.seek(0);
  const steps = [...run];
  return steps.some(isImprovement) || !steps.some(({ kind }) => kind === 'relax') ? 'best' : 'usable';
}

function* attempts<Seen>(assignment: Assignment, name: string, look: (grid: Grid) => Seen): Generator<[number, Seen]> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt += 1)
    yield [attempt, lend(gridOf(assignment, name, attempt), look)];
}

/** Which of a student's grids to give them, if any will do. One to break must not be broken yet. */
export function chooseAttempt(assignment: Assignment, name: string): number | undefined {
  const worth = (grid: Grid): ReturnType<typeof worthOf> => {
    if (assignment.task === 'predict') return withRun(assignment, grid, (run) => worthOf(run, assignment.questions));
    return isBrokenBy(assignment, grid) || isWord(solve(assignment.problem, grid)) ? 'none' : 'best';
  };
  const usable: number[] = [];
  for (const [attempt, found] of attempts(assignment, name, worth)) {
    if (found === 'best') return attempt;
    if (found === 'usable' && usable.push(attempt) === MOST_COMPARED) break;
  }
  return usable[0];
}

/** Some slips fail only on grids that chance seldom gives, such as level ones. */
function isBrokenByExample(assignment: Assignment): boolean {
  const example = exposingGrid(assignment.problem, assignment.method);
  if (!example) return false;
  const fitted = lend(example, () => example.resized(assignment.rows, assignment.cols));
  return lend(fitted, () => isBrokenBy(assignment, fitted));
}

/** Whether it can be done, and grids for it are so common that every student will get one. */
export function isFeasible(assignment: Assignment): boolean {
  const isEarly = (name: string): boolean => (chooseAttempt(assignment, name) ?? MOST_ATTEMPTS) < MOST_ATTEMPTS / 10;
  if (!['a', 'b', 'c'].every(isEarly)) return false;
  if (assignment.task === 'predict' || isBrokenByExample(assignment)) return true;
  for (const [, isBroken] of attempts(assignment, '', (grid) => isBrokenBy(assignment, grid)))
    if (isBroken) return true;
  return false;
}
