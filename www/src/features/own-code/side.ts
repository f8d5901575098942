// The column beside the stage: the variables, the containers, the forest, and the other tables in small.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Shown, SmallRow, Table, TablePanel, TreeNode } from '../../engine/index.ts';
import { THEMES } from '../../model/palette.ts';
import { panelText } from '../../panels/text.ts';
import { setColour } from '../../render/program/index.ts';
import { brief } from '../../render/program/tiles.ts';
import { css, inkOn } from '../../ui/colour.ts';
import { themeName } from '../../ui/theme.ts';
import { correctionsCard } from './corrections.ts';
import { panelTitle } from './panel-words.ts';
import type { CodeFeatureParts } from './parts.ts';
import { placeCard } from './place-card.ts';
import { watchText } from './watch-text.ts';

const LEVEL = 38;
const RADIUS = 12;

const lit = (isNew: boolean): unknown => (isNew ? 'new' : nothing);

const variable = ({ name, value, isNew }: Shown): TemplateResult =>
  html`<div class=${lit(isNew)}><dt>${name}</dt><dd>${value}</dd></div>`;

/** Leaves stand side by side, and each parent over the middle of its children. */
function tree(forest: TreeNode[], root: number): TemplateResult {
  const theme = THEMES[themeName()];
  const fill = setColour(theme, forest[root]?.node ?? root);
  const width = Math.max(2 * RADIUS, 8 * Math.max(...forest.map(({ name }) => name.length)) + 6);
  const lines: TemplateResult[] = [];
  const nodes: TemplateResult[] = [];
  let leaves = 0;
  let deepest = 0;
  const place = (nth: number, depth: number): number => {
    const children = forest.flatMap(({ parent }, child) => (parent === nth ? [child] : []));
    const xs = children.map((child) => place(child, depth + 1));
    const x = xs.length > 0 ? ((xs[0] ?? 0) + (xs.at(-1) ?? 0)) / 2 : (leaves++ + 0.5) * (width + 5);
    const y = RADIUS + 2 + depth * LEVEL;
    deepest = Math.max(deepest, depth);
    for (const [at, child] of children.entries())
      lines.push(
        svg`<line class=${lit(forest[child]?.isNew ?? false)} x1=${x} y1=${y} x2=${xs[at]} y2=${y + LEVEL} />`,
      );
    nodes.push(svg`<rect x=${x - width / 2} y=${y - RADIUS} width=${width} height=${2 * RADIUS} rx=${RADIUS} fill=${css(fill)} />
      <text x=${x} y=${y} fill=${css(inkOn(fill))}>${forest[nth]?.name}</text>`);
    return x;
  };
  place(root, 0);
  const size = [leaves * (width + 5), 2 * RADIUS + 4 + deepest * LEVEL];
  return html`<svg width=${size[0]} viewBox="0 0 ${size.join(' ')}">${lines}${nodes}</svg>`;
}

function smallTable(rows: SmallRow[]): TemplateResult {
  const entry = ([{ value, isNew }, isWritten]: SmallRow['entries'][number]): unknown =>
    html`<span class="entry ${isWritten ? 'written' : ''} ${isNew ? 'new' : ''}" title=${value}>${brief(value, isWritten) || '·'}</span>`;
  const keysOf = (row: SmallRow | undefined): string | undefined => row?.entries.map(([{ name }]) => name).join();
  const [first] = rows;
  if (!first?.name)
    return html`<div class="small-strip">${first?.entries.map((each) => html`<div><small>${each[0].name}</small>${entry(each)}</div>`)}</div>`;
  const row = (own: SmallRow, nth: number): TemplateResult =>
    html`${keysOf(own) === keysOf(rows[nth - 1]) ? nothing : html`<tr><td></td>${own.entries.map(([{ name }]) => html`<th>${name}</th>`)}</tr>`}
      <tr><th>${own.name}</th>${own.entries.map((each) => html`<td>${entry(each)}</td>`)}</tr>`;
  return html`<table class="small-table">${rows.map(row)}</table>`;
}

function contents({ holds, keys }: Table, panel: TablePanel | undefined): TemplateResult {
  const t = watchText();
  const quiet = (text: string): TemplateResult => html`<p class="quiet">${text}</p>`;
  if (!panel) return quiet(t.notYet);
  const { items, rows, forest, len, sharedRows } = panel;
  const roots = forest.flatMap(({ parent }, nth) => (parent === undefined ? [nth] : []));
  const linked = forest.length - roots.length;
  if (holds === 'parents')
    return len === 0
      ? quiet(t.allAlone)
      : html`<div class="own-forest">${roots.map((root) => tree(forest, root))}</div>${len > linked ? quiet(t.andMore(len - linked)) : nothing}`;
  if (len === 0) return quiet(t.empty);
  if (holds === 'values')
    return html`${sharedRows ? html`<p class="caution">${t.sharedRows(sharedRows)}</p>` : nothing}${smallTable(rows)}`;
  const isWaiting = keys && holds !== 'marks' && holds !== 'list';
  return html`<ol class="chips ${isWaiting ? 'waiting' : 'plain'}">${items.map(({ value, isNew }) => html`<li class=${lit(isNew)}>${value}</li>`)}${len > items.length ? html`<li class="quiet">${t.andMore(len - items.length)}</li>` : nothing}</ol>`;
}

export function sideColumn(parts: CodeFeatureParts): unknown {
  const t = watchText();
  const record = parts.playhead.record.value;
  const moment = parts.playhead.moment.value;
  const guide = parts.host.workspace.view.guide.value?.side();
  const column = (panels: unknown): TemplateResult =>
    html`<aside class="side own-side" tabindex="0" aria-label=${panelText().panels}>${guide}${panels}</aside>`;
  if (!record?.run || !moment) return guide ? column(nothing) : nothing;
  const { tables } = record.overview;
  const section = (table: Table, nth: number): unknown => {
    const panel = moment.panels.find((each) => each.table === nth);
    // At the start, the containers that are to come are listed.
    if (!panel && (!table.hasPanel || table.isOverlay || table.holds === 'calls' || parts.playhead.position.value > 0))
      return nothing;
    const name = html`<code data-testid=${table.isOverlay ? nothing : 'traced'}>${table.name}</code>`;
    return html`<section class="panel" data-testid="own-${table.holds}">
      <h2>${table.holds === 'calls' ? t.callStack : html`${name}${panelTitle(table, panel)}`}${panel?.isGone && panel.len > 0 ? html` <span class="gone">(${t.gone})</span>` : nothing}</h2>
      ${contents(table, panel)}</section>`;
  };
  // What comes and goes is what the eye follows, so it stands first.
  const isTable = ({ holds }: Table): boolean => holds === 'values' || holds === 'marks' || holds === 'list';
  const sections = (areTables: boolean): unknown[] =>
    tables.map((table, nth) => (isTable(table) === areTables ? section(table, nth) : nothing));
  return column(html`
    ${correctionsCard(parts)}${placeCard(parts)}
    ${moment.variables.length > 0 ? html`<section class="panel"><h2>${t.variables}</h2><dl class="variables" data-testid="variables">${moment.variables.map(variable)}</dl></section>` : nothing}
    ${sections(false)}${sections(true)}
  `);
}
