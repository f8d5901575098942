import { html, nothing, type TemplateResult } from 'lit-html';
import { PROBLEMS } from '../catalog/index.ts';
import type { Claim } from '../engine/index.ts';
import type { Lane } from '../model/lane.ts';
import { css, mix, THEMES, themeName } from '../model/palette.ts';
import { session } from '../model/session.ts';
import { activity } from '../model/view.ts';
import { shellText } from './text.ts';

type Key = [name: string, fill?: string, border?: string];

const ramp = (colours: readonly number[]): string => `linear-gradient(90deg, ${colours.map(css).join()})`;

function keysOf(lane: Lane): Key[] {
  const [t, theme, { problem, hasEnds }] = [shellText(), THEMES[themeName()], session()];
  const { structure } = lane;
  const isPlainSearch = structure === 'queue' && !hasEnds;
  const sets: Key = [
    t.roles.member,
    ramp((lane.joinsWater ? theme.waterSets : theme.landSets).slice(0, 3)),
    css(theme.muted),
  ];
  const keys: (Key | false)[] = [
    structure !== 'forest' && [
      structure === 'stack' ? t.onStack : t.roles.frontier,
      css(theme.frontierWash),
      css(theme.frontier),
    ],
    structure === 'forest' || isPlainSearch
      ? sets
      : [structure === 'range' ? t.visited : t.roles.settled, css(mix(...theme.settled, 0.3))],
    structure === 'stack' && [t.roles['dead-end'], css(theme.deadEnd)],
    lane.kind === 'slow' && [t.roles.repeated, ramp(theme.repeated)],
    [t.current, 'transparent', css(theme.ink)],
    structure !== 'range' && [structure === 'forest' ? t.forestMarks : t.corner(PROBLEMS[problem].words().label)],
  ];
  return keys.filter((key) => key !== false);
}

function keysOfProof(claim: Claim): Key[] {
  const [t, theme] = [shellText(), THEMES[themeName()]];
  const hasRegion = 'region' in claim && claim.region !== undefined;
  const keys: (Key | false)[] = [
    claim.kind === 'routes' && [t.roles.travelled, ramp(theme.travelled)],
    'moves' in claim && claim.moves !== undefined && [t.route, css(theme.paper), css(theme.route)],
    hasRegion && [t.region, css(theme.settled[0]), css(theme.ink)],
    claim.kind === 'threshold' &&
      claim.failing !== undefined &&
      !hasRegion && [t.barrier, css(theme.paper), css(theme.barrier)],
  ];
  return keys.filter((key) => key !== false);
}

export function legend(): TemplateResult {
  const [theme, { problem, lanes }] = [THEMES[themeName()], session()];
  const { value, water, closed } = PROBLEMS[problem].words().legend;
  const claim = activity.value?.exhibit?.().claim();
  const grounds: Key[] = [
    [value, ramp(theme.land)],
    [water ?? '', css(theme.water[0])],
    [closed ?? '', css(theme.closed[0])],
  ];
  const keys = new Map(
    [...grounds, ...(claim ? keysOfProof(claim) : lanes.flatMap(keysOf))]
      .filter(([name]) => name)
      .map((key) => [key[0], key]),
  );
  const item = ([name, fill, border]: Key): TemplateResult =>
    html`<li>${fill ? html`<i class=${fill.startsWith('linear') ? 'wide' : nothing} style="background: ${fill} border-box; border-color: ${border ?? 'transparent'}"></i>` : nothing}${name}</li>`;
  return html`<ul class="legend">${[...keys.values()].map(item)}</ul>`;
}
