// The key under the grid. Each swatch is drawn as the grid draws the thing that it names.

import type { TemplateResult } from 'lit-html';
import { cellText, hasBreakableWalls, hasSources, isAdditions, isMap } from '../catalog/cells.ts';
import { entryOf, infoOf, isOnGraphs, type ProblemId, wordsOf } from '../catalog/index.ts';
import { hasRouteSoFar, hasShadedNumbers, labelLegend, notationText, roleLegend } from '../catalog/notation.ts';
import { terms } from '../catalog/terms.ts';
import type { Exhibit, Notation, Role } from '../engine/index.ts';
import { nouns } from '../i18n/naming.ts';
import type { Lane } from '../model/lane.ts';
import type { Mark } from '../model/marks.ts';
import { THEMES, type Theme } from '../model/palette.ts';
import { SHAPES, type Shape } from '../model/shapes.ts';
import type { Workspace } from '../model/workspace.ts';
import { inkOn, mix } from '../ui/colour.ts';
import { themeName } from '../ui/theme.ts';
import { itemsOfGraph } from './graph-key.ts';
import { steadyLegend } from './legend-view.ts';
import type { Key, KeyItem, Swatch } from './swatch.ts';

export { legend } from './legend-view.ts';
export type { Key, Swatch };

/** Whether a mark is in the picture of a lane, by its number. */
export type IsDrawn = (mark: Mark, lane: number) => boolean;

/** The key to many steps leaves out what few of them have. */
const OCCASIONAL: Mark[] = ['route', 'barrier', 'infinity', 'edge-in-hand'];
const usualIn =
  (problem: ProblemId): IsDrawn =>
  (mark) =>
    mark === 'wall' ? isMap(problem) : !OCCASIONAL.includes(mark);

const ramp = (colours: readonly number[]): Swatch => ({ fill: colours, form: 'wide' });

/** What the swatches depend on. On a coarse picture, cells are too small for outlines and shapes. */
interface LegendSetting {
  problem: ProblemId;
  theme: Theme;
  isCoarse: boolean;
  /** Whether layers are shown one by one. */
  hasLayers: boolean;
  isCompared: boolean;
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
function itemsOfGround(setting: LegendSetting): KeyItem[] {
  const t = cellText();
  const { problem, theme, isCoarse } = setting;
  const { value, water, closed } = wordsOf(problem).legend;
  const wall = (fine: number, faint: number, shape: Shape): Swatch => marked(isCoarse ? faint : fine, shape, isCoarse);
  // Where cells show numbers of their own, this entry explains those too, whatever colour the cells have become.
  const hasOwnNumbers = !isCoarse && entryOf(problem).blank === undefined;
  const land = SWATCHES.untouched(setting);
  const ownNumber: Swatch = { ...land, mark: [SHAPES.ownNumber, theme.ink] };
  const mayBreak = hasBreakableWalls(problem);
  return [
    hasOwnNumbers ? ['own-number', value, ownNumber] : ['bare-land', isAdditions(problem) ? t.land : value, land],
    ['water', water, SWATCHES.flooded(setting)],
    ['closed', closed, marked(theme.closed[0], SHAPES.cross, isCoarse)],
    ['wall', terms().wall, wall(theme.wall, theme.faintWall, SHAPES.hatching)],
    ['source', hasSources(problem) && t.source, { fill: [theme.ink], form: 'round' }],
    ['entered-wall', mayBreak && t.enteredWall, wall(theme.enteredWall, theme.faintEnteredWall, SHAPES.openHatching)],
    ['broken-wall', mayBreak && t.brokenWall, breach(setting)],
  ];
}

/** On a coarse picture, the shade of a settled cell stands for its number. */
function itemOfRole(setting: LegendSetting, notation: Notation, role: Role): KeyItem {
  const name = roleLegend(notation, role, setting.isCompared);
  return role === 'settled' && setting.isCoarse && hasShadedNumbers(notation)
    ? [role, cellText().shaded(name), ramp(setting.theme.history)]
    : [role, name, SWATCHES[role](setting, notation.sets)];
}

/** A method's number on a cell. A cell with no room for two numbers has it in the middle. */
function itemOfNumber(
  { problem, theme }: LegendSetting,
  notation: Notation,
  isDrawn: (mark: Mark) => boolean,
): KeyItem {
  const name = labelLegend(problem, notation);
  const cell = { fill: [], border: mix(theme.paper, theme.ink, 0.25) };
  if (isMap(problem) || !(isDrawn('badge') || isDrawn('corner-number')))
    return ['middle-number', name, { ...cell, mark: [SHAPES.number, theme.ink] }];
  if (notation.label === 'set-size')
    return ['badge', name, { fill: [theme.ink], form: 'round', mark: [SHAPES.number, theme.paper] }];
  return ['corner-number', name, { ...cell, mark: [SHAPES.cornerNumber, theme.ink] }];
}

function itemsOfNotation(setting: LegendSetting, notation: Notation, isDrawn: (mark: Mark) => boolean): KeyItem[] {
  const { theme, isCoarse } = setting;
  const roles = notation.roles.map(([role]) => itemOfRole(setting, notation, role));
  if (isCoarse) {
    const name = hasRouteSoFar(notation) && cellText().routeSoFar;
    return [...roles, ['chain', name, { fill: [theme.chain], form: 'line' }]];
  }
  const arrow = (shape: Shape, colour: number): Swatch => ({ fill: [], mark: [shape, colour, colour] });
  return [
    ...roles,
    itemOfNumber(setting, notation, isDrawn),
    [
      'arrow',
      notationText().arrows[notation.arrows],
      arrow(notation.arrows === 'pointer' ? SHAPES.arrow : SHAPES.arrowhead, theme.muted),
    ],
    ['layer-arrow', setting.hasLayers && cellText().fromLayerBefore, arrow(SHAPES.arrowhead, theme.broken)],
  ];
}

function itemsOfRoads({ problem, theme, isCoarse }: LegendSetting): KeyItem[] {
  const t = terms();
  const mayHaveBarrier = infoOf(problem)?.layout === 'flood';
  return [
    ['route', t.route, { ...edged(theme.paper, theme.route, isCoarse), form: 'line' }],
    ['barrier', mayHaveBarrier && t.barrier, { ...edged(theme.barrierFill, theme.barrier, isCoarse), form: 'line' }],
  ];
}

function itemsOfProof(setting: LegendSetting, exhibit: Exhibit, isDrawn: (mark: Mark) => boolean): KeyItem[] {
  const t = terms();
  const claim = exhibit.claim();
  const notation = exhibit.notation();
  return [
    ['travelled', claim.kind === 'routes' && t.travelled, SWATCHES.travelled(setting)],
    ['settled', 'region' in claim && t.region, { ...SWATCHES.settled(setting), border: setting.theme.ink }],
    ...(notation ? itemsOfNotation(setting, notation, isDrawn) : []),
  ];
}

/** The outlines come and go with each step, so they are listed last. */
function itemsOfFocus({ problem, theme }: LegendSetting, isProof: boolean): KeyItem[] {
  const t = terms();
  const outline: Swatch = { fill: [], border: theme.ink, ...(isOnGraphs(problem) && { form: 'round' }) };
  const words = nouns()[isOnGraphs(problem) ? 'graph' : 'grid'];
  return [
    ['current', !isProof && t.current(words), outline],
    ['other', !isProof && t.other, { ...outline, isDashed: true }],
  ];
}

/** Compared lanes share the entries that look alike, and their names if those differ. */
function keyOf(items: KeyItem[]): Key {
  const entries = new Map<string, { names: Set<string>; swatch: Swatch }>();
  for (const [mark, name, swatch] of items) {
    const look = JSON.stringify([mark, swatch]);
    if (name) entries.set(look, { names: new Set(entries.get(look)?.names).add(name), swatch });
  }
  return [...entries.values()].map(({ names, swatch }) => [[...names].join(' / '), swatch]);
}

/** The key to some lanes' runs, or to the proof that is shown in place of the first. */
export function keyOfLanes(
  setting: LegendSetting,
  lanes: readonly Lane[],
  isDrawn = usualIn(setting.problem),
  exhibit?: Exhibit,
): Key {
  const { problem, theme, isCompared } = setting;
  const isInAny = (mark: Mark): boolean => lanes.some((_, nth) => isDrawn(mark, nth));
  const itemsOfLane = ({ notation }: Lane, nth: number): KeyItem[] => {
    const isInLane = (mark: Mark): boolean => isDrawn(mark, nth);
    const onGraph = () => itemsOfGraph(problem, theme, exhibit?.notation() ?? notation, isCompared, exhibit?.claim());
    const onGrid = () =>
      exhibit ? itemsOfProof(setting, exhibit, isInLane) : itemsOfNotation(setting, notation, isInLane);
    return (isOnGraphs(problem) ? onGraph() : onGrid()).filter(([mark]) => isInLane(mark));
  };
  const shared = (items: KeyItem[]): KeyItem[] => items.filter(([mark]) => isInAny(mark));
  return keyOf([
    ...(isOnGraphs(problem) ? [] : shared(itemsOfGround(setting))),
    ...lanes.flatMap(itemsOfLane),
    ...(isOnGraphs(problem) ? [] : shared(itemsOfRoads(setting))),
    ...shared(itemsOfFocus(setting, exhibit !== undefined)),
  ]);
}

export const settingOf = (workspace: Workspace, isCoarse: boolean): LegendSetting => ({
  problem: workspace.session.problem,
  theme: THEMES[themeName()],
  isCoarse,
  hasLayers: workspace.layersApart > 1,
  isCompared: workspace.session.lanes.length > 1,
});

/** The key to what is on screen. */
export function keyOfScreen(workspace: Workspace, isCoarse: boolean, isDrawn: IsDrawn): Key {
  const exhibit = workspace.view.activity.value?.exhibit?.();
  const lanes = workspace.session.lanes.slice(0, exhibit ? 1 : undefined);
  return keyOfLanes({ ...settingOf(workspace, isCoarse), isCompared: lanes.length > 1 }, lanes, isDrawn, exhibit);
}

/** It lists what is drawn, and keeps room for all that might be. */
export function legendOfScreen(workspace: Workspace, isCoarse: boolean): TemplateResult {
  const { lanes } = workspace.session;
  const drawn = keyOfScreen(workspace, isCoarse, (mark, nth) => lanes[nth]?.marks.value.has(mark) === true);
  return steadyLegend(
    drawn,
    keyOfScreen(workspace, isCoarse, () => true),
  );
}
