// Opens what a link or a saved file describes.

import { startLoop } from '../app/embed.ts';
import { shellText } from '../app/text.ts';
import { isProblemId, PROBLEMS, type ProblemId } from '../catalog/index.ts';
import { detailOf, Grid, type Shape } from '../engine/index.ts';
import { infoOf } from '../model/lane.ts';
import { hasSession, type Origin, type Recipe } from '../model/session.ts';
import { leave } from '../model/view.ts';
import { generate, gridsOpened, open, openExample } from '../model/workspace.ts';
import { closeDialog } from '../ui/dialog.ts';
import { notice, warn } from '../ui/notice.ts';
import { GRID_KEYS, type Keys, LinkError, VERSION } from './fragment.ts';
import { speak } from './preferences.ts';
import { adopt, recipeKey } from './saved-grid.ts';
import { shareText } from './text.ts';
import { applyView, openerOf } from './view-keys.ts';

const SHAPES: Shape[] = ['hills', 'noise', 'maze', 'spiral', 'slope', 'worst'];
const LONGEST_QUOTE = 30;

const quoted = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
const damaged = (): LinkError => new LinkError(() => shareText().damagedGrid);

function problemOf({ v = VERSION, problem = 'ladder' }: Keys): ProblemId {
  if (v !== VERSION) throw new LinkError(() => (Number(v) > 1 ? shareText().newer : shareText().damagedVersion));
  if (!isProblemId(problem)) throw new LinkError(() => shareText().unknownProblem(quoted(problem)));
  return problem;
}

function recipeOf(text: string, openProblem: ProblemId): Recipe {
  const [, name, rows, cols, seed, problem = openProblem] =
    /^([a-z]+),(\d{1,9})x(\d{1,9}),(\d{1,10})(?:,([a-z-]+))?$/.exec(text) ?? [];
  const shape = SHAPES.find((known) => known === name);
  if (!shape || !isProblemId(problem) || Number(seed) >= 2 ** 32) throw damaged();
  return { problem, shape, rows: Number(rows), cols: Number(cols), seed: Number(seed) };
}

/** A built-in example is known by its cells or its recipe, since its place in the list may change. */
function originOf(problem: ProblemId, source: string | Recipe): Origin {
  const key = typeof source === 'string' ? source : recipeKey(source, problem);
  const nth = PROBLEMS[problem].examples.findIndex(({ grid }) =>
    typeof grid === 'string' ? grid === key : `${grid[0]},${grid[1]}x${grid[2]},${grid[3]}` === key,
  );
  if (typeof source === 'string') return nth < 0 ? { kind: 'own' } : { kind: 'example', nth };
  return nth < 0 ? { kind: 'generated', recipe: source } : { kind: 'example', nth, recipe: source };
}

/** The packed grid or the recipe that a link carries, if it has one. */
async function sourceOf(keys: Keys, problem: ProblemId): Promise<string | Recipe | undefined> {
  const count = GRID_KEYS.filter((key) => keys[key] !== undefined).length;
  if (count > 1 || (count === 0 && keys.size)) throw damaged();
  if (keys.generate) return recipeOf(keys.generate, problem);
  if (!keys.deflated && !keys.stored) return keys.grid;
  const { inflate, get } = await import('./large.ts').catch(() => {
    throw new LinkError(() => shellText().partNotLoaded);
  });
  const text = await (keys.stored ? get(keys.stored) : inflate(keys.deflated ?? ''));
  if (text === undefined) throw new LinkError(() => shareText().storedElsewhere);
  return text;
}

function gridOf(source: string | Recipe, size: string | undefined): Grid {
  try {
    const grid = typeof source === 'string' ? Grid.unpack(source) : generate(source);
    if (size === undefined || size === `${grid.rows}x${grid.cols}`) return grid;
    grid.free();
  } catch (error) {
    const detail = detailOf(error);
    if (!detail) throw error;
    if ('grid' in detail) throw new LinkError(() => shellText().gridError(detail.grid));
    if (detail.read.cause.kind === 'too-many-cells') throw new LinkError(() => shareText().pastLimits);
  }
  throw damaged();
}

function openSource(source: string | Recipe | undefined, keys: Keys, problem: ProblemId, methods: string[]): void {
  if (source === undefined) {
    const nth = Number(keys.example ?? 0);
    if (!PROBLEMS[problem].examples[nth]) throw damaged();
    leave();
    openExample(problem, nth, methods);
    return;
  }
  const grid = gridOf(source, keys.size);
  leave();
  const isOpen = open({ problem, methods, grid, origin: originOf(problem, source) });
  grid.free();
  if (!isOpen && notice.value) throw new LinkError(notice.value.text);
  if (keys.stored) adopt(keys.stored);
}

let latest = 0;

/** If the grid cannot be opened, it says why, and what was open stays. Whatever opens meanwhile overtakes it. */
export async function restore(keys: Keys): Promise<'done' | 'overtaken'> {
  latest += 1;
  const [mine, opened] = [latest, gridsOpened.peek()];
  speak(keys.lang);
  try {
    const problem = problemOf(keys);
    const [source, openView] = await Promise.all([sourceOf(keys, problem), openerOf(keys.view)]);
    if (mine !== latest || opened !== gridsOpened.peek()) return 'overtaken';
    const methods = keys.method?.split(',', 2) ?? [];
    const unknown = methods.find((method) => !infoOf(problem)?.methods.some(({ id }) => id === method));
    closeDialog();
    openSource(source, keys, problem, methods);
    // A step or a mistake of another method would mean something else.
    const spoilt = applyView(unknown === undefined ? keys : { ...keys, step: undefined, view: undefined }, openView);
    startLoop();
    if (unknown !== undefined) warn(() => shareText().unknownMethod(quoted(unknown)));
    else if (spoilt.length > 0) warn(() => shareText().spoiltKeys(spoilt.join(', ')));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    if (mine !== latest) return 'overtaken';
    if (!hasSession()) {
      openExample(keys.problem && isProblemId(keys.problem) ? keys.problem : 'ladder', 0, []);
      applyView({ mode: keys.mode });
    }
    warn(error.text);
  }
  return 'done';
}
