// The editor's tools, and what each does with a press on the grid.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { entryOf, wordsOf } from '../../../catalog/index.ts';
import { type Cell, Grid, MOST_CELLS, sameNode } from '../../../engine/index.ts';
import { figure } from '../../../i18n/format.ts';
import type { Activity, Brush, KeyPress } from '../../../model/activity.ts';
import type { Session } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { setter } from '../../../ui/controls.ts';
import type { Host } from '../../feature.ts';
import { choices, numberField, numberForm } from './fields.ts';
import { edit, editable, isListAsHeights, stroke } from './strokes.ts';
import { editorText } from './text.ts';
import { beginTyping, heightField } from './typing.ts';

type Tool = keyof ReturnType<typeof editorText>['tools'];

const chosenTool = signal<Tool>('type');
/** What the user has set. It holds for one size of grid; another gets settings that suit it. */
const tuning = signal<{ cells: number; radius?: number; wallRadius?: number; strength?: number }>({ cells: 0 });
/** The place that the next click gives, for as long as nothing else changes the grid. */
const ordering = signal({ next: 1, gridsOpened: 0 });

const isList = (session: Session): boolean => session.grid.days !== undefined;
const isOffered = (session: Session, tool: Tool): boolean =>
  tool === 'order' ? isList(session) : (tool !== 'start' && tool !== 'goal') || session.hasEnds;
const tool = (session: Session): Tool => (isOffered(session, chosenTool.value) ? chosenTool.value : 'type');
const nextPlace = (workspace: Workspace): number =>
  ordering.value.gridsOpened === workspace.gridsOpened.value ? ordering.value.next : 1;

function setNextPlace(workspace: Workspace, next: number): void {
  ordering.value = { next, gridsOpened: workspace.gridsOpened.value };
}

function brushSettings(session: Session) {
  const grid = editable(session);
  const [cells, side] = [grid.rows * grid.cols, Math.min(Math.max(grid.rows, grid.cols), 2000)];
  const relief = Math.max(grid.relief(), 1);
  const suited = {
    cells,
    radius: Math.floor(side / 20),
    wallRadius: Math.floor(side / 200),
    strength: Math.max(1, Number((relief / 6).toPrecision(1)) >>> 0),
  };
  return { ...suited, ...(tuning.value.cells === cells && tuning.value), widest: Math.max(2, Math.floor(side / 8)) };
}

function moveEnd(workspace: Workspace, end: 'start' | 'goal'): Brush {
  let at = workspace.session.grid[end];
  return stroke(workspace, workspace.session.source, (base, points) => {
    // Over a wall, the marker waits on the last open cell.
    const cell = points.findLast((point) => base.height(point) !== undefined);
    if (!cell || sameNode(cell, at)) return undefined;
    at = cell;
    return end === 'start' ? base.withStart(cell) : base.withGoal(cell);
  });
}

function order(workspace: Workspace): Brush {
  const first = nextPlace(workspace);
  const advance = (points: Cell[]): void =>
    setNextPlace(
      workspace,
      points.reduce((next, cell) => Math.max(next, (workspace.session.grid.height(cell) ?? 0) + 1), first),
    );
  return stroke(workspace, workspace.session.grid, (base, points) => base.withOrder(points, first), advance);
}

function brush(workspace: Workspace, cell: Cell): Brush | undefined {
  const [held, { grid }] = [tool(workspace.session), workspace.session];
  const end = workspace.session.hasEnds
    ? (['start', 'goal'] as const).find((each) => sameNode(grid[each], cell))
    : undefined;
  if (held === 'type' && end) workspace.view.selected.value = cell;
  if (held === 'type') return end && moveEnd(workspace, end);
  if (held === 'start' || held === 'goal') return moveEnd(workspace, sameNode(grid[held], cell) ? held : (end ?? held));
  if (held === 'order') return order(workspace);
  const { radius, wallRadius, strength } = brushSettings(workspace.session);
  if (held === 'wall' || held === 'erase')
    return stroke(workspace, editable(workspace.session), (base, points) =>
      base.withWalls(points, wallRadius, held === 'wall'),
    );
  return stroke(workspace, editable(workspace.session), (base, points) =>
    base.raised(points, radius, held === 'raise' ? strength : -strength),
  );
}

function pick(workspace: Workspace, cell: Cell): void {
  const dab = tool(workspace.session) === 'type' ? undefined : brush(workspace, cell);
  dab?.down(cell);
  dab?.up();
}

function key(workspace: Workspace, event: KeyPress): boolean {
  const isEnter = event.key === 'Enter' && tool(workspace.session) === 'type';
  if (!workspace.view.selected.value || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (!isEnter && !/^[\d.#-]$/.test(event.key)) return false;
  chosenTool.value = 'type';
  beginTyping(workspace, isEnter ? undefined : event.key);
  return true;
}

export const drawing = (workspace: Workspace): Partial<Activity> => ({
  brush: (cell) => brush(workspace, cell),
  pick: (cell) => pick(workspace, cell),
  key: (event) => key(workspace, event),
  hidesPanels: true,
});

function brushControls(session: Session, isWalls: boolean): TemplateResult {
  const [t, settings, { decimals }] = [editorText(), brushSettings(session), editable(session)];
  const tune = (name: string, value: number): void => {
    tuning.value = { ...(tuning.value.cells === settings.cells && tuning.value), cells: settings.cells, [name]: value };
  };
  const numberIn = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber;
  const name = isWalls ? 'wallRadius' : 'radius';
  const setStrength = (event: Event): void =>
    tune('strength', Math.max(1, Math.min(Math.round(numberIn(event) * 10 ** decimals) || 1, 2 ** 31 - 1)));
  return html`<div class="numbers">
    <label class="wide">${t.brushWidth(2 * settings[name] + 1)}
      <input type="range" min="0" max=${settings.widest} .value=${live(String(settings[name]))} @input=${(event: Event) => tune(name, numberIn(event))} /></label>
    ${isWalls ? nothing : html`<label>${t.strength}<input type="number" min="0" step=${figure(10 ** -decimals)} .value=${figure(settings.strength / 10 ** decimals)} @change=${setStrength} /></label>`}
  </div>`;
}

function orderControls(workspace: Workspace): TemplateResult {
  const last = (workspace.session.grid.days ?? 0) + 1;
  const set = (event: Event): void =>
    setNextPlace(
      workspace,
      Math.max(1, Math.min(Math.round((event.target as HTMLInputElement).valueAsNumber) || 1, last)),
    );
  return html`<div class="numbers"><label>${editorText().nextPlace}<input type="number" min="1" max=${last} .value=${String(nextPlace(workspace))} @change=${set} /></label></div>`;
}

function controls(host: Host): unknown {
  const { workspace } = host;
  const held = tool(workspace.session);
  if (held === 'type') return heightField(host);
  if (held === 'order') return orderControls(workspace);
  return held === 'start' || held === 'goal'
    ? nothing
    : brushControls(workspace.session, held === 'wall' || held === 'erase');
}

function resize(workspace: Workspace, number: (name: string) => number, button: string): void {
  const [rows, cols] = [number('rows'), number('cols')];
  const flat = (): Grid => {
    const seed = Grid.fromHeights(1, 1, [entryOf(workspace.session.problem).blank ?? 1]);
    try {
      return seed.resized(rows, cols);
    } finally {
      seed.free();
    }
  };
  // Either may drop most of the grid, so the result is stored apart from it.
  edit(workspace, button === 'flat' ? flat : (base) => base.resized(rows, cols), { kind: 'edited' });
}

/** Where the problem sees another form of the user's grid, says what the tool in hand does to the user's own. */
function conversionNote(session: Session): TemplateResult | typeof nothing {
  const [t, held] = [editorText().conversion, tool(session)];
  const isConverted = !session.source.hasSameValues(session.grid);
  if ((!isConverted && !isListAsHeights(session)) || held === 'start' || held === 'goal') return nothing;
  const caution = !isConverted ? t.toHeights : held === 'order' ? t.byOrder : undefined;
  return html`<p class=${caution ? 'caution' : 'quiet'} data-testid="conversion">${caution ?? t.none}</p>`;
}

export function drawTab(host: Host): TemplateResult {
  const { workspace } = host;
  const [t, { rows, cols }] = [editorText(), workspace.session.grid];
  const names = {
    ...t.tools,
    ...(isList(workspace.session) ? t.listTools : wordsOf(workspace.session.problem).brushes),
  };
  const offered = Object.fromEntries(
    Object.entries(names).filter(([name]) => isOffered(workspace.session, name as Tool)),
  );
  const size = numberForm(
    html`${numberField(t.rows, 'rows', rows, 1, MOST_CELLS)}${numberField(t.cols, 'cols', cols, 1, MOST_CELLS)}
      <button>${t.resize}</button><button value="flat">${t.flat}</button>`,
    (number, button) => resize(workspace, number, button),
  );
  return html`${choices<Tool>(t.tool, offered, tool(workspace.session), setter(chosenTool))}${controls(host)}
    ${conversionNote(workspace.session)}
    <p class="quiet">${t.hints[tool(workspace.session)]} <span class="for-keys">${t.byKeyboard}</span></p>
    ${keyed(`${rows}×${cols}`, size)}`;
}
