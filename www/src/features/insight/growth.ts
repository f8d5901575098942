// A chart of work against grid size: why one method passes the judge and another times out.
import { signal } from '@preact/signals-core';
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { infoOf, methodWords } from '../../catalog/index.ts';
import { terms } from '../../catalog/terms.ts';
import type { Shape } from '../../engine/index.ts';
import { amount } from '../../i18n/format.ts';
import { language } from '../../i18n/language.ts';
import type { Session } from '../../model/session.ts';
import { picker, setter } from '../../ui/controls.ts';
import { extrapolate, growthOf, type Series } from './measure.ts';
import { insightText } from './text.ts';

const shape = signal<Shape>('worst');

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 322, 16, 196];
/** The powers of ten that the axes span. */
const [LEAST_POWER, MOST_POWER] = [1, 10];
/** A judge's second or two, at the usual rule of thumb of 10⁸ simple operations. */
const LIMIT_POWER = 8;
const COLOURS = { correct: 'var(--good)', slow: 'var(--bad)', wrong: 'var(--muted)' };

const letter = (nth: number): string => String.fromCharCode(65 + nth);

function chart(all: Series[], judgeCells: number, compared: string[]): TemplateResult {
  const t = insightText();
  const x = (cells: number): number => LEFT + ((RIGHT - LEFT) * (Math.log10(cells) - 1)) / (Math.log10(judgeCells) - 1);
  const y = (power: number): number =>
    BOTTOM -
    ((BOTTOM - TOP) * (Math.max(LEAST_POWER, Math.min(power, MOST_POWER)) - LEAST_POWER)) / (MOST_POWER - LEAST_POWER);
  const taken: [number, number][] = [];
  const curve = ({ method, kind, samples }: Series, nth: number) => {
    const points = samples.map(({ cells, steps }): [number, number] => [x(cells), y(Math.log10(steps))]);
    const guessed = points.slice(-1);
    for (let cells = samples.at(-1)?.cells ?? judgeCells; cells < judgeCells && (guessed.at(-1)?.[1] ?? 0) > TOP; ) {
      cells = Math.min(cells * 1.2, judgeCells);
      const power = extrapolate(samples, cells);
      if (power !== undefined) guessed.push([x(cells), y(power)]);
    }
    const [endX, endY] = guessed.at(-1) ?? [];
    if (endX === undefined || endY === undefined) return nothing;
    const label: [number, number] = [endX + 4, endY + 4];
    while (taken.some(([otherX, otherY]) => Math.abs(otherX - label[0]) < 11 && Math.abs(otherY - label[1]) < 11))
      label[0] += 11;
    taken.push(label);
    return svg`<g class="series" style="--series: ${COLOURS[kind]}; --weight: ${compared.includes(method) ? 2.4 : 1}">
      <path d="M${points.join('L')}" /><path class="guessed" d="M${guessed.join('L')}" />
      ${points.map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="1.3" />`)}
      <text x=${label[0]} y=${label[1]}>${letter(nth)}</text>
    </g>`;
  };
  const powers = (from: number, to: number, by: number): number[] =>
    Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, nth) => from + nth * by);
  const tens = (power: number) => svg`10<tspan dy="-4" font-size="8">${power}</tspan>`;
  return html`<svg class="chart" role="img" aria-label=${t.growthTitle} viewBox="0 0 368 232">
    ${powers(2, MOST_POWER, 2).map((power) => svg`<path d="M${LEFT},${y(power)}H${RIGHT}" /><text x="6" y=${y(power) + 4}>${tens(power)}</text>`)}
    ${powers(1, Math.log10(judgeCells), 1).map((power) => svg`<path d="M${x(10 ** power)},${TOP}V${BOTTOM}" /><text x=${x(10 ** power) - 8} y=${BOTTOM + 15}>${tens(power)}</text>`)}
    <path d="M${LEFT},${BOTTOM}H${RIGHT}V${TOP}" />
    <path class="limit" d="M${LEFT},${y(LIMIT_POWER)}H${RIGHT}" />
    <text x=${RIGHT - 4} y=${y(LIMIT_POWER) - 4} text-anchor="end">${t.timeLimit}</text>
    <text x=${LEFT} y="229">${t.cells} →</text><text x=${RIGHT} y="229" text-anchor="end">${t.judgeSize} ↑</text>
    ${all.map(curve)}
  </svg>`;
}

function stepsAt({ samples }: Series, cells: number): string {
  const [last, power] = [samples.at(-1), extrapolate(samples, cells)];
  if (last?.cells === cells) return amount(last.steps);
  if (power === undefined) return '…';
  return power < 12 ? `≈${amount(Number((10 ** power).toPrecision(2)))}` : `≈1e${Math.round(power)}`;
}

export function growthCard(session: Session): unknown {
  const [t, { problem, methods }] = [insightText(), session];
  const all = growthOf(problem, shape.value);
  return guard([all, language.value, methods.join()], () => {
    const judgeCells = infoOf(problem)?.judgeCells ?? 0;
    const shapes = Object.entries(t.shapes).map(([value, text]) => ({ value: value as Shape, text }));
    const key = (series: Series, nth: number): TemplateResult =>
      html`<li style="--series: ${COLOURS[series.kind]}"><b>${letter(nth)}</b><span>${methodWords(problem, series.method).name}${series.kind === 'wrong' ? ` (${terms().kinds.wrong})` : ''}</span><span>${stepsAt(series, judgeCells)}</span></li>`;
    return html`<section class="card" data-testid="growth">
      <header><h2>${t.growthTitle}</h2>${picker(t.growthShape, shapes, shape.value, setter(shape))}</header>
      ${chart(all, judgeCells, methods)}
      <p class="quiet">${t.atJudgeSize(amount(judgeCells))}</p>
      <ul class="series-key">${all.map(key)}</ul>
      <p class="quiet">${t.growthNote}</p>
    </section>`;
  });
}
