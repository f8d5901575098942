// The key under the grid. Each swatch is drawn as the grid draws the thing that it names.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { cellText, hasBreakableWalls, hasSources, isAdditions, isMap } from '../catalog/cells.ts';
import { isOnGraphs, type ProblemId, wordsOf } from '../catalog/index.ts';
import { hasRouteSoFar, hasShadedNumbers, labelLegend, labelName, roleName } from '../catalog/notation.ts';
import { terms } from '../catalog/terms.ts';
import type { Exhibit, Notation, Role } from '../engine/index.ts';
import type { Lane } from '../model/lane.ts';
import { THEMES, type Theme } from '../model/palette.ts';
import { SHAPES, type Shape } from '../model/shapes.ts';
import type { Workspace } from '../model/workspace.ts';
import { css, inkOn, mix } from '../ui/colour.ts';
import { themeName } from '../ui/theme.ts';
import { itemsOfGraph } from './graph-key.ts';
import type { Swatch } from './swatch.ts';

export type { Swatch };

type LegendItem = [name: string | undefined, swatch?: Swatch];
export type Key = [name: string, swatch?: Swatch][];

const ramp = (colours: readonly number[]): Swatch => ({ fill: colours, form: 'wide' });

/** What the swatches depend on. On a coarse picture, cells are too small for outlines and shapes. */
interface LegendSetting {
  problem: ProblemId;
  theme: Theme;
  isCoarse: boolean;
  /** Whether layers are shown one by one. */
  hasLayers: boolean;
}

/** On a coarse picture, what has an edge elsewhere is all the colour of that edge. */
const edged = (fill: number, edge: number, isCoarse: boolean): Swatch => ({
  fill: [isCoarse ? edge : fill],
  border: edge,
});

const marked = (fill: number, shape: Shape, isCoarse: boolean): Swatch => ({
  fill: [fill],
  ...(!isCoarse && { mark: [shape, inkOn(fill)] }),
});

const breach = ({ theme, isCoarse }: LegendSetting): Swatch =>
  isCoarse ? { fill: [theme.broken] } : { fill: [theme.wall], mark: [SHAPES.burst, theme.broken, theme.broken] };

const SWATCHES: Record<Role, (setting: LegendSetting, sets?: Notation['sets']) => Swatch> = {
  untouched: ({ problem, theme }) =>
    isMap(problem) ? { fill: [theme.open], border: mix(...theme.land, 0.3) } : ramp(theme.land),
  frontier: ({ theme, isCoarse }) => edged(theme.frontierWash, theme.frontier, isCoarse),
  settled: ({ problem, theme }) => ({ fill: [isMap(problem) ? theme.visited : mix(...theme.settled, 0.3)] }),
  'dead-end': ({ theme, isCoarse }) => marked(theme.deadEnd, SHAPES.cross, isCoarse),
  member: ({ theme }, sets) => ({
    ...ramp((sets === 'water' ? theme.waterSets : theme.landSets).slice(0, 3)),
    border: theme.muted,
  }),
  repeated: ({ theme }) => ramp(theme.repeated),
  travelled: ({ theme }) => ramp(theme.travelled),
  backward: ({ theme, isCoarse }) => marked(theme.backward, SHAPES.diamond, isCoarse),
  spared: ({ theme, isCoarse }) => marked(theme.spared, SHAPES.brackets, isCoarse),
  flooded: ({ theme, isCoarse }) => marked(theme.water[0], SHAPES.waves, isCoarse),
  opened: breach,
};

/** What cells are before any method has touched them, and what becomes of walls. */
function itemsOfGround(setting: LegendSetting, mayEnterWalls = hasBreakableWalls(setting.problem)): LegendItem[] {
  const t = cellText();
  const { problem, theme, isCoarse } = setting;
  const { value, water, closed } = wordsOf(problem).legend;
  const wall = (fine: number, faint: number, shape: Shape): Swatch => marked(isCoarse ? faint : fine, shape, isCoarse);
  return [
    isAdditions(problem) ? [t.plainNumber(value)] : [value, SWATCHES.untouched(setting)],
    [water, SWATCHES.flooded(setting)],
    [closed, marked(theme.closed[0], SHAPES.cross, isCoarse)],
    [isMap(problem) ? terms().wall : undefined, wall(theme.wall, theme.faintWall, SHAPES.hatching)],
    [hasSources(problem) ? t.source : undefined, { fill: [theme.ink], form: 'round' }],
    [mayEnterWalls ? t.enteredWall : undefined, wall(theme.enteredWall, theme.faintEnteredWall, SHAPES.openHatching)],
    [
      setting.hasLayers ? t.fromLayerBefore : undefined,
      { fill: [], mark: [SHAPES.arrowhead, theme.broken, theme.broken] },
    ],
  ];
}

/** On a coarse picture, the shade of a settled cell stands for its number. */
function itemOfRole(setting: LegendSetting, notation: Notation, role: Role): LegendItem {
  const name = roleName(notation, role);
  const isShaded = role === 'settled' && setting.isCoarse && hasShadedNumbers(notation);
  const number = isShaded && labelName(setting.problem, notation);
  return number
    ? [cellText().shadedBy(name, number), ramp(setting.theme.history)]
    : [name, SWATCHES[role](setting, notation.sets)];
}

function itemsOfLane(setting: LegendSetting, { notation }: Lane): LegendItem[] {
  const { problem, theme, isCoarse } = setting;
  const opensWalls = notation.roles.some(([role]) => role === 'opened');
  return [
    [hasBreakableWalls(setting.problem) && !opensWalls ? cellText().brokenWall : undefined, breach(setting)],
    ...notation.roles.map(([role]) => itemOfRole(setting, notation, role)),
    [terms().current, { fill: [], border: theme.ink }],
    [isCoarse && hasRouteSoFar(notation) ? cellText().routeSoFar : undefined, { fill: [theme.chain], form: 'line' }],
    [isCoarse ? undefined : labelLegend(problem, notation)],
  ];
}

function itemsOfProof(setting: LegendSetting, exhibit: Exhibit): LegendItem[] {
  const t = terms();
  const { problem, theme, isCoarse } = setting;
  const claim = exhibit.claim();
  const notation = exhibit.notation();
  const shown = exhibit.contents();
  const hasRoute =
    ('moves' in claim && Boolean(claim.moves)) ||
    ('works' in claim && claim.works) ||
    ('nth' in claim && Boolean(claim.nth)) ||
    ('cells' in claim && claim.cells > 1);
  const roles = (notation?.roles ?? []).filter(([role]) => shown.roles.includes(role));
  const items: (LegendItem | false | undefined)[] = [
    claim.kind === 'routes' && [t.travelled, SWATCHES.travelled(setting)],
    shown.hasBrokenWall && [cellText().brokenWall, breach(setting)],
    ...roles.map(([role]): LegendItem => (notation ? itemOfRole(setting, notation, role) : [undefined])),
    'region' in claim && Boolean(claim.region) && [t.region, { ...SWATCHES.settled(setting), border: theme.ink }],
    hasRoute && [t.route, { ...edged(theme.paper, theme.route, isCoarse), form: 'line' }],
    exhibit.hasBarrier && [t.barrier, { ...edged(theme.barrierFill, theme.barrier, isCoarse), form: 'line' }],
    notation && roles.length > 0 && !isCoarse && [labelLegend(problem, notation)],
  ];
  return items.flatMap((item) => (item ? [item] : []));
}

/** Compared lanes may give one name to two colours, and then both stay. */
function keyOf(items: LegendItem[]): Key {
  const named = items.flatMap(([name, swatch]): Key => (name ? [[name, swatch]] : []));
  return [...new Map(named.map((item) => [`${item[0]} ${item[1]?.fill}`, item])).values()];
}

/** The key to some lanes' runs. */
export const keyOfLanes = (setting: LegendSetting, lanes: readonly Lane[]): Key =>
  keyOf(
    isOnGraphs(setting.problem)
      ? lanes.flatMap(({ notation }) => itemsOfGraph(setting.problem, setting.theme, notation))
      : [...itemsOfGround(setting), ...lanes.flatMap((lane) => itemsOfLane(setting, lane))],
  );

export const settingOf = (workspace: Workspace, isCoarse: boolean): LegendSetting => ({
  problem: workspace.session.problem,
  theme: THEMES[themeName()],
  isCoarse,
  hasLayers: workspace.layersApart > 1,
});

/** The key to what is on screen. */
export function keyOfScreen(workspace: Workspace, isCoarse: boolean): Key {
  const setting = settingOf(workspace, isCoarse);
  const exhibit = workspace.view.activity.value?.exhibit?.();
  const notation = workspace.session.graph && exhibit?.notation();
  if (notation) return keyOf(itemsOfGraph(setting.problem, setting.theme, notation, exhibit?.claim()));
  return exhibit
    ? keyOf([...itemsOfGround(setting, exhibit.contents().hasEnteredWall), ...itemsOfProof(setting, exhibit)])
    : keyOfLanes(setting, workspace.session.lanes);
}

function swatchView({ fill, border, form, mark }: Swatch): TemplateResult {
  const drawn = ([{ path, crop }, line, inside]: NonNullable<Swatch['mark']>): TemplateResult =>
    html`<svg viewBox="${crop.join(' ')} ${crop[2]}" aria-hidden="true">${svg`<path d=${path} stroke=${css(line)} stroke-width=${crop[2] / 14} fill=${inside === undefined ? 'none' : css(inside)} />`}</svg>`;
  const colours = fill.map(css);
  const background = colours.length > 1 ? `linear-gradient(90deg, ${colours.join()})` : (colours[0] ?? 'transparent');
  return html`<i class=${form ?? nothing} style="background: ${background} border-box; border-color: ${border === undefined ? 'transparent' : css(border)}">${mark ? drawn(mark) : nothing}</i>`;
}

export const legend = (key: Key): TemplateResult =>
  html`<ul class="legend">${key.map(([name, swatch]) => html`<li>${swatch ? swatchView(swatch) : nothing}${name}</li>`)}</ul>`;
