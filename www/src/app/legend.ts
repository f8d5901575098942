// The key under the grid. Each swatch is drawn as the grid draws the thing that it names.

import { html, nothing, type TemplateResult } from 'lit-html';
import { wordsOf } from '../catalog/index.ts';
import { labelLegend, notationText, roleName } from '../catalog/notation.ts';
import { terms } from '../catalog/terms.ts';
import type { Exhibit, Notation, Role } from '../engine/index.ts';
import type { Lane } from '../model/lane.ts';
import { THEMES, type Theme } from '../model/palette.ts';
import type { Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { css, mix } from '../ui/colour.ts';
import { themeName } from '../ui/theme.ts';

interface Swatch {
  fill: string;
  border?: string;
  shape?: 'wide' | 'line';
}

type LegendItem = [name: string | undefined, swatch?: Swatch];

const ramp = (colours: readonly number[]): Swatch => ({
  fill: `linear-gradient(90deg, ${colours.map(css).join()})`,
  shape: 'wide',
});

/** On a coarse picture, what has an edge elsewhere is all the colour of that edge. */
const edged = (fill: number, edge: number, isCoarse: boolean): Swatch => ({
  fill: css(isCoarse ? edge : fill),
  border: css(edge),
});

const SWATCHES: Record<Role, (theme: Theme, isCoarse: boolean, sets?: Notation['sets']) => Swatch> = {
  untouched: (theme) => ramp(theme.land),
  frontier: (theme, isCoarse) => edged(theme.frontierWash, theme.frontier, isCoarse),
  settled: (theme) => ({ fill: css(mix(...theme.settled, 0.3)) }),
  'dead-end': (theme) => ({ fill: css(theme.deadEnd) }),
  member: (theme, _isCoarse, sets) => ({
    ...ramp((sets === 'water' ? theme.waterSets : theme.landSets).slice(0, 3)),
    border: css(theme.muted),
  }),
  repeated: (theme) => ramp(theme.repeated),
  travelled: (theme) => ramp(theme.travelled),
  backward: (theme) => ({ fill: css(theme.landSets[1] ?? 0) }),
  spared: (theme) => ({ fill: css(theme.deadEnd) }),
  flooded: (theme) => ({ fill: css(theme.water[0]) }),
  opened: (theme) => ({ fill: css(mix(theme.wall, theme.land[0], 0.5)) }),
};

function itemsOf({ problem }: Session, { notation }: Lane, isCoarse: boolean): LegendItem[] {
  const theme = THEMES[themeName()];
  return [
    ...notation.roles.map(
      ([role]): LegendItem => [roleName(notation, role), SWATCHES[role](theme, isCoarse, notation.sets)],
    ),
    [terms().current, { fill: 'transparent', border: css(theme.ink) }],
    [labelLegend(problem, notation)],
  ];
}

function itemsOfProof(exhibit: Exhibit, isCoarse: boolean): LegendItem[] {
  const [t, { roles }, theme, claim] = [terms(), notationText(), THEMES[themeName()], exhibit.claim()];
  const role = (name: string, shown: Role): LegendItem => [name, SWATCHES[shown](theme, isCoarse)];
  const hasRoute =
    ('moves' in claim && Boolean(claim.moves)) ||
    ('works' in claim && claim.works) ||
    ('nth' in claim && Boolean(claim.nth));
  const items: (LegendItem | false)[] = [
    claim.kind === 'routes' && role(t.travelled, 'travelled'),
    claim.kind === 'groups' && role(roles.member, 'member'),
    claim.kind === 'distances' && role(roles.frontier, 'frontier'),
    claim.kind === 'distances' && role(roles.settled, 'settled'),
    'region' in claim &&
      Boolean(claim.region) && [t.region, { ...SWATCHES.settled(theme, isCoarse), border: css(theme.ink) }],
    hasRoute && [t.route, { ...edged(theme.paper, theme.route, isCoarse), shape: 'line' }],
    exhibit.hasBarrier && [t.barrier, { ...edged(theme.barrierFill, theme.barrier, isCoarse), shape: 'line' }],
  ];
  return items.filter((item) => item !== false);
}

export function legend(workspace: Workspace, isCoarse = false): TemplateResult {
  const [theme, { session }] = [THEMES[themeName()], workspace];
  const { value, water, closed } = wordsOf(session.problem).legend;
  const exhibit = workspace.view.activity.value?.exhibit?.();
  const all: LegendItem[] = [
    [value, ramp(theme.land)],
    [water, { fill: css(theme.water[0]) }],
    [closed, { fill: css(theme.closed[0]) }],
    ...(exhibit ? itemsOfProof(exhibit, isCoarse) : session.lanes.flatMap((lane) => itemsOf(session, lane, isCoarse))),
  ];
  // Compared lanes may give one name to two colours.
  const items = new Map(all.filter(([name]) => name).map((item) => [`${item[0]} ${item[1]?.fill}`, item]));
  const item = ([name, swatch]: LegendItem): TemplateResult =>
    html`<li>${swatch ? html`<i class=${swatch.shape ?? nothing} style="background: ${swatch.fill} border-box; border-color: ${swatch.border ?? 'transparent'}"></i>` : nothing}${name}</li>`;
  return html`<ul class="legend">${[...items.values()].map(item)}</ul>`;
}
