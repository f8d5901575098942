// The editor's tools, and what each does with a press on the grid.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { hasSources, isAdditions, isMap } from '../../../catalog/cells.ts';
import { type Cell, type Grid, sameNode } from '../../../engine/index.ts';
import { figure } from '../../../i18n/format.ts';
import { forPointer } from '../../../i18n/touch.ts';
import type { Activity, Brush, KeyPress } from '../../../model/activity.ts';
import type { Session } from '../../../model/session.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { setter } from '../../../ui/controls.ts';
import type { Host } from '../../feature.ts';
import { suitedWallRadius } from './direct.ts';
import { choices } from './fields.ts';
import { sizeForm } from './resize.ts';
import { edit, editable, isConverted, isListAsHeights, moveEnd, stroke } from './strokes.ts';
import { editorText } from './text.ts';
import { type Tool, toolNames, toolsOf } from './tools.ts';
import { beginTyping, heightField } from './typing.ts';

const chosenTool = signal<Tool | undefined>(undefined);
/** What the user has set. It holds for one size of grid; another gets settings that suit it. */
const tuning = signal<{ cells: number; radius?: number; wallRadius?: number; strength?: number }>({ cells: 0 });
/** The place that the next click gives, for as long as nothing else changes the grid. */
const ordering = signal({ next: 1, gridsOpened: 0 });

const tool = (session: Session): Tool =>
  toolsOf(session).find((each) => each === chosenTool.value) ?? toolsOf(session)[0];
const nextPlace = (workspace: Workspace): number =>
  ordering.value.gridsOpened === workspace.gridsOpened.value ? ordering.value.next : 1;

function setNextPlace(workspace: Workspace, next: number): void {
  ordering.value = { next, gridsOpened: workspace.gridsOpened.value };
}

function brushSettings(session: Session) {
  const grid = editable(session);
  const cells = grid.rows * grid.cols;
  const side = Math.min(Math.max(grid.rows, grid.cols), 2000);
  const relief = Math.max(grid.relief(), 1);
  const suited = {
    cells,
    radius: Math.floor(side / 20),
    wallRadius: suitedWallRadius(grid),
    strength: Math.max(1, Number((relief / 6).toPrecision(1)) >>> 0),
  };
  return { ...suited, ...(tuning.value.cells === cells && tuning.value), widest: Math.max(2, Math.floor(side / 8)) };
}

function order(workspace: Workspace): Brush {
  const first = nextPlace(workspace);
  const advance = (points: Cell[]): void =>
    setNextPlace(
      workspace,
      points.reduce((next, cell) => Math.max(next, (workspace.session.grid.height(cell) ?? 0) + 1), first),
    );
  return stroke(workspace, workspace.session.grid, (base, points) => base.withOrder(points, first), { done: advance });
}

/** The tools that work on the grid as the problem sees it, and not on the user's own numbers. */
function painting(session: Session, held: Tool): ((base: Grid, points: Cell[]) => Grid) | undefined {
  const { wallRadius } = brushSettings(session);
  if (held === 'add') return (base, points) => base.appended(points);
  if (held === 'remove') return (base, points) => base.unlisted(points, wallRadius);
  if (held === 'source') return (base, points) => base.painted(points, 0, 1);
  if (held === 'open') return (base, points) => base.painted(points, wallRadius, 0);
  if (held !== 'wall' || !isMap(session.problem)) return undefined;
  if (hasSources(session.problem)) return (base, points) => base.withWalls(points, wallRadius, true);
  return (base, points) => base.painted(points, wallRadius, 1);
}

function brush(workspace: Workspace, cell: Cell): Brush | undefined {
  const held = tool(workspace.session);
  const { grid } = workspace.session;
  const end = workspace.session.hasEnds
    ? (['start', 'goal'] as const).find((each) => sameNode(grid[each], cell))
    : undefined;
  if (held === 'type' && end) workspace.view.selected.value = cell;
  if (held === 'type') return end && moveEnd(workspace, end);
  if (held === 'start' || held === 'goal') return moveEnd(workspace, sameNode(grid[held], cell) ? held : (end ?? held));
  if (held === 'order') return order(workspace);
  const paint = painting(workspace.session, held);
  if (paint) return stroke(workspace, grid, paint);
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
  if (!toolsOf(workspace.session).includes('type') || (!isEnter && !/^[\d.#-]$/.test(event.key))) return false;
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
  const t = editorText();
  const settings = brushSettings(session);
  const { decimals } = editable(session);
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
    ${isWalls ? nothing : html`<label>${t.strength}<input type="number" inputmode="decimal" min="0" step=${figure(10 ** -decimals)} .value=${figure(settings.strength / 10 ** decimals)} @change=${setStrength} /></label>`}
  </div>`;
}

function orderControls(workspace: Workspace): TemplateResult {
  const last = (workspace.session.grid.days ?? 0) + 1;
  const set = (event: Event): void =>
    setNextPlace(
      workspace,
      Math.max(1, Math.min(Math.round((event.target as HTMLInputElement).valueAsNumber) || 1, last)),
    );
  return html`<div class="numbers"><label>${editorText().nextPlace}<input type="number" inputmode="numeric" min="1" max=${last} .value=${String(nextPlace(workspace))} @change=${set} /></label></div>`;
}

function controls(host: Host): unknown {
  const { workspace } = host;
  const held = tool(workspace.session);
  if (held === 'type') return heightField(host);
  if (held === 'order') return orderControls(workspace);
  if (held === 'raise' || held === 'lower') return brushControls(workspace.session, false);
  return ['wall', 'erase', 'open', 'remove'].includes(held) ? brushControls(workspace.session, true) : nothing;
}

function swapButton(workspace: Workspace): TemplateResult | typeof nothing {
  const { problem } = workspace.session;
  if (!isMap(problem) || hasSources(problem)) return nothing;
  const swap = (): boolean => edit(workspace, () => workspace.session.grid.inverted());
  return html`<div class="actions"><button @click=${swap}>${editorText().swap}</button></div>`;
}

/** What an edit with the tool in hand would lose of the user's own numbers. */
function cautionOf(session: Session): string | undefined {
  const t = editorText().conversion;
  const held = tool(session);
  const { problem } = session;
  if (isMap(problem)) return isConverted(session) ? (hasSources(problem) ? t.toSources : t.toMaze) : undefined;
  if (held === 'start' || held === 'goal') return undefined;
  if (isListAsHeights(session)) return t.toHeights;
  if (!isConverted(session)) return undefined;
  return held === 'order' ? t.byOrder : isAdditions(problem) && held !== 'type' ? t.toList : undefined;
}

/** Where the problem sees another form of the user's grid, says what the tool in hand does to the user's own. */
function conversionNote(session: Session): TemplateResult | typeof nothing {
  const caution = cautionOf(session);
  const held = tool(session);
  if (!caution && (!isConverted(session) || held === 'start' || held === 'goal')) return nothing;
  return html`<p class=${caution ? 'caution' : 'quiet'} data-testid="conversion">${caution ?? editorText().conversion.none}</p>`;
}

export function drawTab(host: Host): TemplateResult {
  const { workspace } = host;
  const t = editorText();
  const { session } = workspace;
  return html`${choices<Tool>(t.tool, toolNames(session), tool(session), setter<Tool | undefined>(chosenTool))}${controls(host)}
    ${conversionNote(session)}
    <p class="quiet">${forPointer(t.hints[tool(session)])} <span class="for-keys">${t.byKeyboard}</span></p>
    ${swapButton(workspace)}${sizeForm(workspace)}`;
}
