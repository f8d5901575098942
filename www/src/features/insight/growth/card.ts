// Work against grid size: the chart, and each method's steps and seconds at the judge's largest.
import './growth.css';
import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { methodWords } from '../../../catalog/index.ts';
import { judgeName } from '../../../catalog/judges.ts';
import type { GrowthPoint, Shape } from '../../../engine/index.ts';
import { amount } from '../../../i18n/format.ts';
import { language } from '../../../i18n/language.ts';
import type { Session } from '../../../model/session.ts';
import { picker, setter } from '../../../ui/controls.ts';
import { chart, letterOf } from './chart.ts';
import { growthOf, type Measurements, type Series, type Timings, timingsOf } from './measure.ts';
import { growthText } from './text.ts';

type Time = Timings['methods'][number]['cpp'];

const shape = signal<Shape>('worst');

function stepsOf({ steps, basis }: GrowthPoint): string {
  if (basis === 'estimated') return `≈ ${amount(Number(steps.toPrecision(2)))}`;
  return basis === 'stopped' ? `> ${amount(steps)}` : amount(steps);
}

function secondsOf({ timed }: Series, limit: Timings['judge']): unknown {
  const t = growthText();
  if (!timed) return nothing;
  const time = (name: string, { seconds, isStopped }: Time): TemplateResult => {
    const text = `${name} ${isStopped ? '> ' : ''}${t.seconds(seconds)}`;
    const isLate = limit && seconds > limit.seconds;
    return isLate ? html`<span class="late">${text}: ${t.timesOut}</span>` : html`<span>${text}</span>`;
  };
  return html`<p class="quiet">${time('C++', timed.cpp)} ${time('Python', timed.python)}</p>`;
}

function notes(all: Series[], limit: Timings['judge'], comparesWrong: boolean): string {
  const t = growthText();
  const bases = new Set(all.flatMap(({ points }) => points.map(({ basis }) => basis)));
  const isTimed = all.some(({ timed }) => timed);
  return [
    shape.value === 'worst' ? t.ownWorst : t.oneGrid,
    bases.has('stopped') && t.stopped,
    bases.has('estimated') && t.estimated,
    comparesWrong && t.noWrong,
    isTimed && t.timed,
    isTimed && limit && t.allows(limit.name, t.seconds(limit.seconds)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Which grid the figures under the chart are about. With many walls to break, there is no room for the largest. */
function heading({ judge, settings }: Session, { largestSide, series }: Measurements): string {
  const t = growthText();
  const side = series[0]?.last?.side;
  if (!side) return t.measuring;
  const size = `${side}×${side}`;
  const grid = judge && side === largestSide ? t.atLargest(size, judge.number ? judgeName(judge) : judge.title) : t.atSize(size);
  const { neighbours, breaks } = settings;
  return [grid, neighbours === 8 && t.eightNeighbours, breaks !== undefined && t.breaks(breaks)].filter(Boolean).join(' · ');
}

/** The time limit that the seconds are held to, unless another judge is open. */
function limitOf({ problem, judge }: Session): Timings['judge'] {
  const limit = timingsOf(problem)?.judge;
  return !judge || judgeName(judge, 'en') === limit?.name ? limit : undefined;
}

export function growthCard(session: Session): unknown {
  const { problem, methods, lanes } = session;
  const measurements = growthOf(session, shape.value);
  return guard([measurements, language.value, methods.join()], () => {
    const t = growthText();
    const { largestSide, series: all } = measurements;
    const shapes = Object.entries(t.shapes).map(([value, text]) => ({ value: value as Shape, text }));
    const limit = limitOf(session);
    const comparesWrong = lanes.some(({ kind }) => kind === 'wrong');
    const row = (series: Series, nth: number): TemplateResult => {
      const { method, kind, last } = series;
      const size = last && last.side !== all[0]?.last?.side ? ` (${last.side}×${last.side})` : '';
      return html`<li class=${kind} data-method=${method}><b>${letterOf(nth)}</b><span>${methodWords(problem, method).name}${size}</span><span class="steps">${last ? stepsOf(last) : '…'}</span>${secondsOf(series, limit)}</li>`;
    };
    return html`<section class="card growth" data-testid="growth" aria-busy=${all.some(({ last }) => !last)}>
      <header><h2>${t.title}</h2>${picker(t.shape, shapes, shape.value, setter(shape))}</header>
      ${chart(all, largestSide ** 2, methods)}
      <p class="quiet">${heading(session, measurements)}</p>
      <ul>${all.map(row)}</ul>
      <p class="quiet notes">${notes(all, limit, comparesWrong)}</p>
    </section>`;
  });
}
