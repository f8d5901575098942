// Steps against cells or edges, both by powers of ten.
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { GrowthPoint } from '../../../engine/index.ts';
import type { Series } from './measure.ts';
import type { GrowthWords } from './text.ts';

type Place = [x: number, y: number];

const LEFT = 32;
const RIGHT = 312;
const TOP = 24;
const BOTTOM = 186;
/** The powers of ten that the axis of steps spans. */
const [LEAST_POWER, MOST_POWER] = [1, 9];
const WIDTH = 368;
const LETTER_ROOM = 12;

export const letterOf = (nth: number): string => String.fromCharCode(65 + nth);

const powers = (from: number, to: number, by: number): number[] =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, nth) => from + nth * by);

const tens = (power: number): TemplateResult => svg`10<tspan dy="-4" font-size="8">${power}</tspan>`;

function mark({ basis }: GrowthPoint, [x, y]: Place): TemplateResult {
  if (basis === 'stopped') return svg`<path class="stopped" d="M${x - 4},${y}h8l-4,-8z" />`;
  return svg`<circle class=${basis} cx=${x} cy=${y} r=${basis === 'estimated' ? 3 : 1.3} />`;
}

/** Nothing is known of the sizes beyond a stopped run, so no line leaves one. */
function line(from: GrowthPoint | undefined, to: GrowthPoint, place: (point: GrowthPoint) => Place): unknown {
  return from?.basis === 'finished' ? svg`<path class="to-${to.basis}" d="M${place(from)}L${place(to)}" />` : nothing;
}

export function chart(all: Series[], mostCells: number, compared: string[], t: GrowthWords): TemplateResult {
  const x = (cells: number): number => LEFT + ((RIGHT - LEFT) * (Math.log10(cells) - 1)) / (Math.log10(mostCells) - 1);
  const y = (power: number): number =>
    BOTTOM - ((BOTTOM - TOP) * (Math.max(LEAST_POWER, power) - LEAST_POWER)) / (MOST_POWER - LEAST_POWER);
  const place = ({ side, steps }: GrowthPoint): Place => [x(side * side), y(Math.log10(steps))];
  const taken: Place[] = [];
  const letter = (point: GrowthPoint, nth: number): TemplateResult => {
    const [pointX, pointY] = place(point);
    const at: Place = [pointX + 6, pointY + (point.basis === 'stopped' ? 0 : 4)];
    const isNear = (other: Place): boolean =>
      Math.max(Math.abs(other[0] - at[0]), Math.abs(other[1] - at[1])) < LETTER_ROOM;
    const left = at[0];
    while (taken.some(isNear)) {
      at[0] += LETTER_ROOM + 1;
      if (at[0] > WIDTH - LETTER_ROOM) {
        at[0] = left;
        at[1] = at[1] + LETTER_ROOM;
      }
    }
    taken.push(at);
    return svg`<text x=${at[0]} y=${at[1]}>${letterOf(nth)}</text>`;
  };
  const curve = ({ method, kind, points }: Series, nth: number): TemplateResult =>
    svg`<g class="series ${kind} ${compared.includes(method) ? 'compared' : ''}" data-method=${method}>
      ${points.map((point, at) => [line(points[at - 1], point, place), mark(point, place(point))])}
      ${points.filter((point) => point.basis === 'stopped' || point === points.at(-1)).map((point) => letter(point, nth))}
    </g>`;
  return html`<svg class="chart" role="img" aria-label=${t.title} viewBox="0 0 ${WIDTH} 220">
    ${powers(2, MOST_POWER, 2).map((power) => svg`<path d="M${LEFT},${y(power)}H${RIGHT}" /><text x="4" y=${y(power) + 4}>${tens(power)}</text>`)}
    ${powers(1, Math.log10(mostCells), 1).map((power) => svg`<path d="M${x(10 ** power)},${TOP}V${BOTTOM}" /><text x=${x(10 ** power) - 8} y=${BOTTOM + 15}>${tens(power)}</text>`)}
    <path d="M${LEFT},${BOTTOM}H${RIGHT}V${TOP}" />
    <text x="4" y="13">↑ ${t.steps}</text><text x=${RIGHT} y="217" text-anchor="end">${t.cells} →</text>
    ${all.map(curve)}
  </svg>`;
}
