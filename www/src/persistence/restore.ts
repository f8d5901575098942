// Opens what a link or a saved file describes.

import { batch } from '@preact/signals-core';
import { examplesOf, firstExample } from '../catalog/examples.ts';
import { infoOf, isProblemId, isSameKindOfInput, type ProblemId } from '../catalog/index.ts';
import { findJudge, type JudgeId } from '../catalog/judges.ts';
import { terms } from '../catalog/terms.ts';
import { detailOf, Grid, lend, type Shape } from '../engine/index.ts';
import { OWN_METHOD } from '../model/program.ts';
import { type GeneratorSettings, generate, type Origin } from '../model/session.ts';
import { hasSettings, judgeSettings, withSettings } from '../model/settings.ts';
import type { Workspace } from '../model/workspace.ts';
import { closeDialog, dialog } from '../ui/dialog.ts';
import { warn } from '../ui/notice.ts';
import { inflate } from './deflate.ts';
import {
  GRID_KEYS,
  isCutShort,
  type Keys,
  type Link,
  LinkError,
  mayBeCutShort,
  namesLesson,
  VERSION,
} from './fragment.ts';
import { setLanguage } from './preferences.ts';
import { generatorKey, markStored } from './saved-grid.ts';
import { invalidSettings, settingsIn } from './setting-keys.ts';
import { getGrid } from './store.ts';
import { linkText } from './text.ts';
import { applyView, caseIn, type ViewOpener } from './view-keys.ts';

const SHAPES: Shape[] = ['hills', 'noise', 'maze', 'spiral', 'slope', 'worst'];
const LONGEST_QUOTE = 30;

const quoted = (text: string): string => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
const damaged = (): LinkError => new LinkError(() => linkText().damagedGrid);

function storageFailed(): never {
  throw new LinkError(() => linkText().storageFailed);
}

function problemOf({ v = VERSION, judge, problem = findJudge(judge)?.problem ?? 'ladder' }: Keys): ProblemId {
  if (v !== VERSION) throw new LinkError(() => (Number(v) > 1 ? linkText().newer : linkText().damagedVersion));
  if (!isProblemId(problem)) throw new LinkError(() => linkText().unknownProblem(quoted(problem)));
  return problem;
}

/** The link's judge, unless it is unknown or sets another problem. */
const judgeOf = ({ judge }: Keys, problem: ProblemId): JudgeId | undefined =>
  findJudge(judge)?.problem === problem ? judge : undefined;

function generatorOf(text: string, openProblem: ProblemId): GeneratorSettings {
  const [, name, rows, cols, seed, madeFor = openProblem] =
    /^([a-z]+),(\d{1,9})x(\d{1,9}),(\d{1,10})(?:,([a-z\d-]+))?$/.exec(text) ?? [];
  const shape = SHAPES.find((known) => known === name);
  const { problem = madeFor, id: judge } = findJudge(madeFor) ?? {};
  if (!shape || !isProblemId(problem) || !isSameKindOfInput(problem, openProblem) || Number(seed) >= 2 ** 32)
    throw damaged();
  return { problem, judge, shape, rows: Number(rows), cols: Number(cols), seed: Number(seed) };
}

/** A built-in example is known by its cells or its generator's settings, since its place in the list may change. */
function originOf(problem: ProblemId, source: string | GeneratorSettings, keys: Keys): Origin {
  const judge = judgeOf(keys, problem);
  const number = caseIn(keys);
  const key = typeof source === 'string' ? source : generatorKey(source, problem);
  const nth = examplesOf(problem).findIndex(({ grid, sample }) =>
    typeof grid === 'string'
      ? grid === key && (!judge || sample?.judge === judge) && (!number || sample?.case === number)
      : `${grid[0]},${grid[1]}x${grid[2]},${grid[3]}` === key,
  );
  if (typeof source === 'string') return nth < 0 ? { kind: 'linked', case: number } : { kind: 'example', nth };
  return nth < 0 ? { kind: 'linked', generator: source } : { kind: 'example', nth, generator: source };
}

/** The packed grid or the generator's settings that a link carries, if it has one. */
async function sourceOf(keys: Link, problem: ProblemId): Promise<string | GeneratorSettings | undefined> {
  const count = GRID_KEYS.filter((key) => keys[key] !== undefined).length;
  if (count > 1 || isCutShort(keys)) throw damaged();
  if (keys.generate) return generatorOf(keys.generate, problem);
  if (!keys.deflated && !keys.stored) return keys.grid;
  const text = await (keys.stored ? getGrid(keys.stored).catch(storageFailed) : inflate(keys.deflated ?? ''));
  if (text === undefined) throw new LinkError(() => linkText().storedElsewhere);
  return text;
}

function gridOf(source: string | GeneratorSettings): Grid {
  try {
    return typeof source === 'string' ? Grid.unpack(source) : generate(source);
  } catch (error) {
    const detail = detailOf(error);
    if (!detail) throw error;
    if ('grid' in detail) throw new LinkError(() => terms().gridError(detail.grid));
    if (detail.read.cause.kind === 'too-many-cells') throw new LinkError(() => linkText().pastLimits);
    throw damaged();
  }
}

/**
 * Gives the grid that was just opened the settings that its link asks for.
 * If the problem refuses them, the grid stays as it is, and the result says why.
 */
function applySettings(workspace: Workspace, keys: Keys): (() => string) | undefined {
  const { source, origin } = workspace.session;
  const settings = settingsIn(keys);
  if (hasSettings(source, settings)) return undefined;
  const generator = 'generator' in origin ? origin.generator : undefined;
  const linked: Origin = { kind: 'linked', ...(generator && { generator }) };
  return workspace.openGrid(() => withSettings(source.clone(), settings), linked).refusal;
}

function openSource(
  workspace: Workspace,
  source: string | GeneratorSettings | undefined,
  keys: Keys,
  problem: ProblemId,
  methods: string[],
): void {
  const { view } = workspace;
  const judge = judgeOf(keys, problem);
  if (source === undefined) {
    const nth = Number(keys.example ?? firstExample(problem, judge));
    if (!examplesOf(problem)[nth]) throw damaged();
    view.leave();
    workspace.openExample(problem, nth, methods);
    // A step or a cell is one of the first example's.
    if ((keys.example ?? keys.step ?? keys.cell ?? keys.neighbours ?? keys.breaks) === undefined)
      workspace.exposeMistake(workspace.session.lanes.findIndex(({ kind }) => kind === 'wrong'));
    return;
  }
  const { refusal } = lend(withSettings(gridOf(source), judgeSettings(judge)), (grid) => {
    if (keys.size !== undefined && keys.size !== `${grid.rows}x${grid.cols}`) throw damaged();
    view.leave();
    return workspace.open({ problem, judge, methods, grid, origin: originOf(problem, source, keys) });
  });
  if (refusal) throw new LinkError(refusal);
  if (keys.stored) markStored(workspace, keys.stored);
}

/** Starts the loop, if the link asks for one and the reader has not asked for less motion. */
function startLoop(workspace: Workspace): void {
  const { player } = workspace;
  if (!player.loop.value || workspace.view.activity.value || matchMedia('(prefers-reduced-motion: reduce)').matches)
    return;
  const first = player.awaited.value ?? player.position.value;
  player.play(1);
  // Playing gives up the wait for a step that has not been indexed.
  if (first < player.loop.value[1]) player.seek(first);
}

let latest = 0;

/** If the grid cannot be opened, it says why, and what was open stays. Whatever opens meanwhile overtakes it. */
export async function restore(workspace: Workspace, keys: Link, openerOf: ViewOpener): Promise<'done' | 'overtaken'> {
  latest += 1;
  const mine = latest;
  const opened = workspace.gridsOpened.peek();
  setLanguage(keys.lang);
  try {
    const problem = problemOf(keys);
    const hasLesson = namesLesson(keys);
    // A lesson opens one of its own pages, which overtakes this link.
    if (hasLesson) await openerOf('lesson', keys);
    if (mine !== latest) return 'overtaken';
    const { judge } = keys;
    const hasCode = (keys.code ?? keys.against) !== undefined;
    const [source, openView, openCode] = await Promise.all([
      sourceOf(keys, problem),
      keys.view === undefined ? undefined : openerOf(keys.view, keys),
      hasCode ? openerOf('code', keys) : undefined,
    ]);
    if (mine !== latest || opened !== workspace.gridsOpened.peek()) return 'overtaken';
    const methods = keys.method?.split(',', 2) ?? [];
    const isOwn = (method: string): boolean => method === OWN_METHOD && hasCode;
    const isKnown = (method: string): boolean | undefined =>
      isOwn(method) || infoOf(problem)?.methods.some(({ id }) => id === method);
    const unknown = methods.find((method) => !isKnown(method));
    if (!dialog.peek()?.outlastsLinks) closeDialog();
    // As one change, so that Undo does not stop between the two.
    const refusal = batch(() => {
      openSource(workspace, source, keys, problem, methods);
      return applySettings(workspace, keys);
    });
    // A step or a mistake of another method, or under other settings, would mean something else.
    const isOfSession = unknown === undefined && !refusal && !methods.some(isOwn);
    const stride = methods.some(isOwn) ? undefined : keys.stride;
    const invalid = applyView(
      workspace,
      isOfSession ? keys : { ...keys, step: undefined, view: undefined, stride },
      openView,
    ).concat(invalidSettings(keys));
    const isCodeLost = hasCode && !openCode?.();
    startLoop(workspace);
    if (mayBeCutShort(keys)) warn(() => (keys.generate ? linkText().seedInDoubt : linkText().lastCellInDoubt));
    else if (refusal) warn(refusal);
    else if (judge !== undefined && judge !== workspace.session.judge?.id)
      warn(() => linkText().judgeLeftOut(quoted(judge)));
    else if (hasLesson) warn(() => linkText().lessonLeftOut);
    else if (isCodeLost) warn(() => linkText().codeLeftOut);
    else if (unknown !== undefined) warn(() => linkText().unknownMethod(quoted(unknown)));
    else if (invalid.length > 0) warn(() => linkText().invalidKeys(invalid.join(', ')));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    if (mine !== latest) return 'overtaken';
    if (!workspace.hasSession) {
      const { problem = '' } = keys;
      workspace.openExample(isProblemId(problem) ? problem : 'ladder', 0, []);
      applyView(workspace, { mode: keys.mode, answer: keys.answer });
    }
    warn(error.text);
  }
  return 'done';
}
