// The code and the panels beside an exported grid. They are the page's own, laid out of sight and then photographed.

import './unseen.css';
import { html, render, type TemplateResult } from 'lit-html';
import { type Context, createContext, destroyContext, domToCanvas } from 'modern-screenshot';
import type { Lane } from '../../model/lane.ts';
import type { Workspace } from '../../model/workspace.ts';
import { codePanel } from '../../panels/code.ts';
import { counters, structurePanels } from '../../panels/panels.ts';
import { panelText } from '../../panels/text.ts';
import { laneName } from './capture.ts';

export type Column = 'code' | 'panels';

/** The page's own type size follows its window, and an export's must not. */
const REM = 16;
const WIDTH_IN_REM: Record<Column, number> = { code: 24, panels: 20 };

export const widthOf = (column: Column): number => WIDTH_IN_REM[column] * REM;

const codeOf = ({ player }: Workspace, lane: Lane, isLit: boolean): TemplateResult =>
  codePanel(lane.code, isLit ? player.stateOf(lane).step?.line : undefined);

function panelsOf(workspace: Workspace, lanes: readonly Lane[]): TemplateResult {
  const work = (lane: Lane): TemplateResult =>
    html`<section class="panel"><h2>${lanes.length > 1 ? laneName(lane) : panelText().work}</h2>${counters(workspace.player.stateOf(lane), false)}</section>`;
  const [lane] = lanes;
  return html`${lane && lanes.length === 1 ? structurePanels(workspace, lane) : []}${lanes.map(work)}`;
}

/** Those that the screen has: a comparison shows no code, a proof no panels, and a question withholds both. */
export function columnsOn({ session, view }: Workspace, isOfScreen: boolean): Column[] {
  const activity = isOfScreen ? view.activity.value : undefined;
  if (activity?.hidesPanels && activity.hidesAnswer) return [];
  if (activity?.exhibit) return ['code'];
  return session.lanes.length > 1 ? ['panels'] : ['code', 'panels'];
}

/** The properties that these rules set. Copying all the others too would take most of an export's time. */
const propertiesIn = (rules: CSSRuleList): string[] =>
  [...rules].flatMap((rule) =>
    rule instanceof CSSStyleRule ? [...rule.style] : rule instanceof CSSGroupingRule ? propertiesIn(rule.cssRules) : [],
  );

function usedProperties(): string[] {
  // A browser's extension may add a sheet that the page is not allowed to read.
  const sheets = [...document.styleSheets].filter(({ href }) => !href || href.startsWith(location.origin));
  return [...new Set(sheets.flatMap(({ cssRules }) => propertiesIn(cssRules)))].filter(
    (name) => !name.startsWith('--'),
  );
}

export class SideImage {
  readonly column: Column;
  readonly #holder = Object.assign(document.createElement('div'), { className: 'unseen', inert: true });
  readonly #sheet = this.#holder.appendChild(document.createElement('div'));
  readonly #scale: number;
  #context: Context<HTMLDivElement> | undefined;
  /** Code has only as many pictures as lines. */
  readonly #taken = new Map<string, HTMLCanvasElement>();

  constructor(column: Column, scale: number) {
    this.column = column;
    this.#scale = scale;
    this.#sheet.style.width = `${WIDTH_IN_REM[column]}rem`;
    document.body.append(this.#holder);
  }

  /** Reads the runs at once, so they may move while it is awaited. */
  async take(workspace: Workspace, isOfStep: boolean): Promise<HTMLCanvasElement> {
    const { lanes } = workspace.session;
    const sheet = this.#sheet;
    render(this.column === 'code' ? codeOf(workspace, lanes[0], isOfStep) : panelsOf(workspace, lanes), sheet);
    const name = sheet.innerHTML;
    const known = this.#taken.get(name);
    if (known) return known;
    this.#context ??= await createContext(sheet, { includeStyleProperties: usedProperties() });
    const { width, height } = sheet.getBoundingClientRect();
    Object.assign(this.#context, { width, height, scale: (this.#scale * widthOf(this.column)) / width });
    const image = await domToCanvas(this.#context);
    if (this.column === 'code') this.#taken.set(name, image);
    return image;
  }

  dispose(): void {
    if (this.#context) destroyContext(this.#context);
    this.#holder.remove();
  }
}
