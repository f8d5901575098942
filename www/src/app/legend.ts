import { html, nothing, type TemplateResult } from 'lit-html';
import { wordsOf } from '../catalog/index.ts';
import { labelLegend, roleName } from '../catalog/notation.ts';
import { terms } from '../catalog/terms.ts';
import type { Claim, Notation, Role } from '../engine/index.ts';
import type { Lane } from '../model/lane.ts';
import { THEMES, type Theme } from '../model/palette.ts';
import type { Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { css, mix } from '../ui/colour.ts';
import { themeName } from '../ui/theme.ts';

type LegendItem = [name: string, fill?: string, border?: string];

const ramp = (colours: readonly number[]): string => `linear-gradient(90deg, ${colours.map(css).join()})`;

type Swatch = [fill: string, border?: string];

const SWATCHES: Record<Role, (theme: Theme, notation: Notation) => Swatch> = {
  untouched: (theme) => [ramp(theme.land)],
  frontier: (theme) => [css(theme.frontierWash), css(theme.frontier)],
  settled: (theme) => [css(mix(...theme.settled, 0.3))],
  'dead-end': (theme) => [css(theme.deadEnd)],
  member: (theme, { sets }) => [
    ramp((sets === 'water' ? theme.waterSets : theme.landSets).slice(0, 3)),
    css(theme.muted),
  ],
  repeated: (theme) => [ramp(theme.repeated)],
  travelled: (theme) => [ramp(theme.travelled)],
};

function itemsOf({ problem }: Session, { notation }: Lane): LegendItem[] {
  const theme = THEMES[themeName()];
  return [
    ...notation.roles.map(([role]): LegendItem => [roleName(notation, role), ...SWATCHES[role](theme, notation)]),
    [terms().current, 'transparent', css(theme.ink)],
    [labelLegend(problem, notation) ?? ''],
  ];
}

function itemsOfProof(claim: Claim): LegendItem[] {
  const [t, theme] = [terms(), THEMES[themeName()]];
  const hasRegion = 'region' in claim && claim.region !== undefined;
  const items: (LegendItem | false)[] = [
    claim.kind === 'routes' && [t.travelled, ramp(theme.travelled)],
    'moves' in claim && claim.moves !== undefined && [t.route, css(theme.paper), css(theme.route)],
    hasRegion && [t.region, css(theme.settled[0]), css(theme.ink)],
    claim.kind === 'threshold' &&
      claim.failing !== undefined &&
      !hasRegion && [t.barrier, css(theme.paper), css(theme.barrier)],
  ];
  return items.filter((key) => key !== false);
}

export function legend(workspace: Workspace): TemplateResult {
  const [theme, { problem, lanes }] = [THEMES[themeName()], workspace.session];
  const { value, water, closed } = wordsOf(problem).legend;
  const claim = workspace.view.activity.value?.exhibit?.().claim();
  const grounds: LegendItem[] = [
    [value, ramp(theme.land)],
    [water ?? '', css(theme.water[0])],
    [closed ?? '', css(theme.closed[0])],
  ];
  const items = new Map(
    [...grounds, ...(claim ? itemsOfProof(claim) : lanes.flatMap((lane) => itemsOf(workspace.session, lane)))]
      .filter(([name]) => name)
      .map((key) => [key[0], key]),
  );
  const item = ([name, fill, border]: LegendItem): TemplateResult =>
    html`<li>${fill ? html`<i class=${fill.startsWith('linear') ? 'wide' : nothing} style="background: ${fill} border-box; border-color: ${border ?? 'transparent'}"></i>` : nothing}${name}</li>`;
  return html`<ul class="legend">${[...items.values()].map(item)}</ul>`;
}
