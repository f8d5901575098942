// Work against grid size: the chart, and each method's steps and seconds at the judge's largest.
import './growth.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { infoOf, methodWords } from '../../../catalog/index.ts';
import { judgeName } from '../../../catalog/judges.ts';
import type { GrowthPoint, Shape } from '../../../engine/index.ts';
import { amount } from '../../../i18n/format.ts';
import { language } from '../../../i18n/language.ts';
import type { Session } from '../../../model/session.ts';
import { picker, setter } from '../../../ui/controls.ts';
import { chart, letterOf } from './chart.ts';
import { growthOf, type Measurements, type Series } from './measure.ts';
import { type GrowthWords, growthText } from './text.ts';
import TIMINGS from './timings.json';

/** What `npm run bench -- languages` measured for a problem. */
type Timings = (typeof TIMINGS)[number];
type Time = Timings['methods'][number]['cpp'];

/** Graphs come in fewer shapes than grids, so each has its own choice. */
const chosenShapes = { grid: signal<Shape>('worst'), graph: signal<Shape>('worst') };

function stepsOf({ steps, basis }: GrowthPoint): string {
  if (basis === 'estimated') return `≈ ${amount(Number(steps.toPrecision(2)))}`;
  return basis === 'stopped' ? `> ${amount(steps)}` : amount(steps);
}

function secondsOf(timings: Timings | undefined, method: string, t: GrowthWords): unknown {
  const timed = timings?.methods.find((each) => each.method === method);
  if (!timed) return nothing;
  const time = (name: string, { seconds, isStopped }: Time): TemplateResult => {
    const text = `${name} ${isStopped ? '> ' : ''}${t.seconds(seconds)}`;
    const isLate = timings?.judge && seconds > timings.judge.seconds;
    return isLate ? html`<span class="late">${text}: ${t.timesOut}</span>` : html`<span>${text}</span>`;
  };
  return html`<p class="quiet">${time('C++', timed.cpp)} ${time('Python', timed.python)}</p>`;
}

function notes(
  all: Series[],
  shape: Shape,
  timings: Timings | undefined,
  comparesWrong: boolean,
  t: GrowthWords,
): string {
  const bases = new Set(all.flatMap(({ points }) => points.map(({ basis }) => basis)));
  return [
    shape === 'worst' ? t.ownWorst : t.oneGrid,
    bases.has('stopped') && t.stopped,
    bases.has('estimated') && t.estimated,
    comparesWrong && t.noWrong,
    timings && t.timed,
    timings?.judge && t.allows(timings.judge.name, t.seconds(timings.judge.seconds)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Which grid the figures under the chart are about. With many walls to break, there is no room for the largest. */
function heading({ judge, settings, graph }: Session, { largestSide, series }: Measurements, t: GrowthWords): string {
  const side = series[0]?.last?.side;
  if (!side) return t.measuring;
  const size = t.size(side);
  const grid =
    judge && !graph && side === largestSide
      ? t.atLargest(size, judge.number ? judgeName(judge) : judge.title)
      : t.atSize(size);
  const { neighbours, breaks } = settings;
  return [grid, neighbours === 8 && t.eightNeighbours, breaks !== undefined && t.breaks(breaks)]
    .filter(Boolean)
    .join(' · ');
}

/** Seconds were measured on worst cases of the original's size, with four neighbours. Its limit is no other judge's. */
function timingsFor({ problem, judge, grid }: Session, largestSide: number): Timings | undefined {
  const timings = TIMINGS.find((each) => each.problem === problem);
  const timedSide = Math.floor(Math.sqrt(infoOf(problem)?.judgeCells ?? 0));
  if (!timings || chosenShapes.grid.value !== 'worst' || largestSide !== timedSide || grid.neighbours !== 4)
    return undefined;
  return !judge || !timings.judge || judgeName(judge, 'en') === timings.judge.name ? timings : undefined;
}

export function growthCard(session: Session): unknown {
  const { problem, methods, lanes } = session;
  const shape = chosenShapes[session.naming.kind];
  const measurements = growthOf(session, shape.value);
  return guard([measurements, language.value, methods.join()], () => {
    const t = growthText(session.naming.kind);
    const { largestSide, series: all } = measurements;
    const shapes = Object.entries(t.shapes).map(([value, text]) => ({ value: value as Shape, text }));
    const timings = timingsFor(session, largestSide);
    const comparesWrong = lanes.some(({ kind }) => kind === 'wrong');
    const row = ({ method, kind, last }: Series, nth: number): TemplateResult => {
      const size = last && last.side !== all[0]?.last?.side ? ` (${t.size(last.side)})` : '';
      return html`<li class=${kind} data-method=${method}><b>${letterOf(nth)}</b><span>${methodWords(problem, method).name}${size}</span><span class="steps">${last ? stepsOf(last) : '…'}</span>${secondsOf(timings, method, t)}</li>`;
    };
    return html`<section class="card growth" data-testid="growth" aria-busy=${all.some(({ last }) => !last)}>
      <header><h2>${t.title}</h2>${picker(t.shape, shapes, shape.value, setter(shape))}</header>
      ${chart(all, largestSide ** 2, methods, t)}
      <p class="quiet">${heading(session, measurements, t)}</p>
      <ul>${all.map(row)}</ul>
      <p class="quiet notes">${notes(all, shape.value, timings, comparesWrong, t)}</p>
    </section>`;
  });
}
