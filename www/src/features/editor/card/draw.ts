// The editor's tools, and what each does with a press on the grid.
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { live } from 'lit-html/directives/live.js';
import { PROBLEMS } from '../../../catalog/index.ts';
import { type Cell, Grid, MOST_CELLS, sameNode } from '../../../engine/index.ts';
import { figure } from '../../../i18n/format.ts';
import { session } from '../../../model/session.ts';
import { type Activity, type Brush, selected } from '../../../model/view.ts';
import { gridsOpened } from '../../../model/workspace.ts';
import { setter } from '../../../ui/controls.ts';
import { choices, numberField, numberForm } from './fields.ts';
import { edit, stroke } from './strokes.ts';
import { editorText } from './text.ts';
import { beginTyping, heightField } from './typing.ts';

type Tool = keyof ReturnType<typeof editorText>['tools'];

const chosenTool = signal<Tool>('type');
/** What the user has set. It holds for one size of grid; another gets settings that suit it. */
const tuning = signal<{ cells: number; radius?: number; wallRadius?: number; strength?: number }>({ cells: 0 });
/** The place that the next click gives, for as long as nothing else changes the grid. */
const ordering = signal({ next: 1, gridsOpened: 0 });

const isList = (): boolean => session().grid.days !== undefined;
const isOffered = (tool: Tool): boolean =>
  tool === 'order' ? isList() : (tool !== 'start' && tool !== 'goal') || session().hasEnds;
const tool = (): Tool => (isOffered(chosenTool.value) ? chosenTool.value : 'type');
const nextPlace = (): number => (ordering.value.gridsOpened === gridsOpened.value ? ordering.value.next : 1);

function setNextPlace(next: number): void {
  ordering.value = { next, gridsOpened: gridsOpened.value };
}

/** Where heights only stand in for a list, an edit that needs no list keeps them. */
const underlying = (): Grid => (isList() ? session().source : session().grid);

function brushSettings() {
  const { grid } = session();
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

function moveEnd(end: 'start' | 'goal'): Brush {
  let at = session().grid[end];
  return stroke(underlying(), (base, points) => {
    // Over a wall, the marker waits on the last open cell.
    const cell = points.findLast((point) => base.height(point) !== undefined);
    if (!cell || sameNode(cell, at)) return undefined;
    at = cell;
    return end === 'start' ? base.withStart(cell) : base.withGoal(cell);
  });
}

function order(): Brush {
  const first = nextPlace();
  const advance = (points: Cell[]): void =>
    setNextPlace(points.reduce((next, cell) => Math.max(next, (session().grid.height(cell) ?? 0) + 1), first));
  return stroke(session().grid, (base, points) => base.withOrder(points, first), advance);
}

function brush(cell: Cell): Brush | undefined {
  const [held, { grid }] = [tool(), session()];
  const end = session().hasEnds ? (['start', 'goal'] as const).find((each) => sameNode(grid[each], cell)) : undefined;
  if (held === 'type' && end) selected.value = cell;
  if (held === 'type') return end && moveEnd(end);
  if (held === 'start' || held === 'goal') return moveEnd(sameNode(grid[held], cell) ? held : (end ?? held));
  if (held === 'order') return order();
  const { radius, wallRadius, strength } = brushSettings();
  if (held === 'wall' || held === 'erase')
    return stroke(underlying(), (base, points) => base.withWalls(points, wallRadius, held === 'wall'));
  return stroke(grid, (base, points) => base.raised(points, radius, held === 'raise' ? strength : -strength));
}

function pick(cell: Cell): void {
  const dab = tool() === 'type' ? undefined : brush(cell);
  dab?.down(cell);
  dab?.up();
}

function key(event: KeyboardEvent): boolean {
  const isEnter = event.key === 'Enter' && tool() === 'type';
  if (!selected.value || event.ctrlKey || event.metaKey || event.altKey) return false;
  if (!isEnter && !/^[\d.#-]$/.test(event.key)) return false;
  chosenTool.value = 'type';
  beginTyping(isEnter ? undefined : event.key);
  return true;
}

export const drawing: Partial<Activity> = { brush, pick, key, hidesPanels: true };

function brushControls(isWalls: boolean): TemplateResult {
  const [t, settings, { decimals }] = [editorText(), brushSettings(), session().grid];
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

function orderControls(): TemplateResult {
  const last = (session().grid.days ?? 0) + 1;
  const set = (event: Event): void =>
    setNextPlace(Math.max(1, Math.min(Math.round((event.target as HTMLInputElement).valueAsNumber) || 1, last)));
  return html`<div class="numbers"><label>${editorText().nextPlace}<input type="number" min="1" max=${last} .value=${String(nextPlace())} @change=${set} /></label></div>`;
}

function controls(): unknown {
  const held = tool();
  if (held === 'type') return heightField();
  if (held === 'order') return orderControls();
  return held === 'start' || held === 'goal' ? nothing : brushControls(held === 'wall' || held === 'erase');
}

function resize(number: (name: string) => number, button: string): void {
  const [rows, cols] = [number('rows'), number('cols')];
  edit(() => {
    if (button !== 'flat') return underlying().resized(rows, cols);
    const seed = Grid.fromHeights(1, 1, [PROBLEMS[session().problem].blank ?? 1]);
    try {
      return seed.resized(rows, cols);
    } finally {
      seed.free();
    }
  });
}

export function drawTab(): TemplateResult {
  const [t, { rows, cols }] = [editorText(), session().grid];
  const names = { ...t.tools, ...(isList() ? t.listTools : PROBLEMS[session().problem].words().brushes) };
  const offered = Object.fromEntries(Object.entries(names).filter(([name]) => isOffered(name as Tool)));
  const size = numberForm(
    html`${numberField(t.rows, 'rows', rows, 1, MOST_CELLS)}${numberField(t.cols, 'cols', cols, 1, MOST_CELLS)}
      <button>${t.resize}</button><button value="flat">${t.flat}</button>`,
    resize,
  );
  return html`${choices<Tool>(t.tool, offered, tool(), setter(chosenTool))}${controls()}
    <p class="quiet">${t.hints[tool()]} <span class="for-keys">${t.byKeyboard}</span></p>
    ${keyed(`${rows}×${cols}`, size)}`;
}
