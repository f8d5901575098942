// The timeline: a slider over a graph of the run's level, with its chapters named.
import { signal } from '@preact/signals-core';
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { chapterName } from '../catalog/narrate.ts';
import type { Outline } from '../engine/index.ts';
import { amount } from '../i18n/format.ts';
import { language } from '../i18n/language.ts';
import type { Lane } from '../model/lane.ts';
import type { OpenProgram } from '../model/program.ts';
import type { Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { appText } from './text.ts';

/** The scrubber's width in characters of a chapter's name. */
const columns = signal(100);
let resizes: ResizeObserver | undefined;

function measure(element: Element | undefined): void {
  resizes ??= new ResizeObserver(([entry]) => {
    if (entry)
      columns.value = entry.contentRect.width / (Number.parseFloat(getComputedStyle(entry.target).fontSize) * 0.58);
  });
  if (element) resizes.observe(element);
  else resizes.disconnect();
}

/** The graph as a staircase in a box 1000 wide and 100 high. Even the lowest level has some height. */
function staircase({ graph, interval }: Outline, length: number, end: number): string {
  const levels = graph.filter((level) => level !== undefined);
  const [least, most] = [Math.min(...levels), Math.max(...levels)];
  const y = (level: number | undefined): number =>
    level === undefined ? 88 : most > least ? 76 - (76 * (level - least)) / (most - least) : 50;
  const stairs = graph.map(
    (level, nth) => `H${((1000 * (nth + 0.5) * interval) / length).toFixed(1)}V${y(level).toFixed(1)}`,
  );
  return `M0,100V88${stairs.join('')}H${(1000 * end) / length}V100z`;
}

const FLAT: Outline = { graph: [], chapters: [], interval: 1 };

function graphOf(outline: Outline, length: number, end: number): TemplateResult[] {
  const path = svg`<path d=${staircase(outline, length, end)} />`;
  return ['ahead', 'behind'].map(
    (part) =>
      html`<svg class=${part} viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">${path}</svg>`,
  );
}

/** A merge matters by the cells that change sets; each counts for about the steps of its turn. */
const MERGE_WEIGHT = 8;

/** Names the longest chapters first, and then whichever others still fit. */
function chapterNames(
  session: Session,
  lane: Lane,
  { chapters }: Outline,
  length: number,
  end: number,
): TemplateResult[] {
  const bySpan = chapters.map((chapter, nth) => ({
    ...chapter,
    span:
      chapter.step.kind === 'union'
        ? chapter.step.childSize * MERGE_WEIGHT
        : (chapters[nth + 1]?.position ?? end) - chapter.position,
  }));
  const named: { from: number; to: number; label: TemplateResult }[] = [];
  for (const { position: start, step } of bySpan.sort((a, b) => b.span - a.span).slice(0, 64)) {
    const at = start / length;
    const name = chapterName(step, lane.notation, session);
    const width = (name.replace(/[가-힣]/g, '..').length + 2) / columns.value;
    // Near the end, a name stands before its mark.
    const isLate = at + width > 1.03;
    const [from, to] = isLate ? [at - width, at] : [at, at + width];
    const label = html`<span class=${isLate ? 'late' : nothing} style="left: ${100 * at}%">${name}</span>`;
    if (named.every((other) => to <= other.from || from >= other.to)) named.push({ from, to, label });
  }
  return named.sort((a, b) => a.from - b.from).map(({ label }) => label);
}

/** The graph of the open runs, with their chapters. */
function sessionBackdrop({ session, view }: Workspace, length: number): unknown {
  const { lanes, total } = session;
  // Of two runs, the longer fills the timeline.
  const lane = lanes.findLast((each) => each.ending.value === undefined || each.indexed.value === total) ?? lanes[0];
  const end = lane.indexed.value;
  const isVeiled = view.hidesAnswer();
  // While a long run is indexed, the picture is redrawn only each time that it has grown by a few percent.
  const growth = total ?? Math.round(Math.log(length) * 20);
  return guard([lane, growth, columns.value, language.value, isVeiled], () => {
    const outline = isVeiled ? FLAT : lane.run.outline();
    const names = chapterNames(session, lane, outline, length, end);
    return html`${graphOf(outline, length, isVeiled ? length : Math.min(end, length))}<div class="chapters" data-testid="chapters">${names}</div>`;
  });
}

function programBackdrop({ flagged }: OpenProgram, length: number): TemplateResult {
  return html`${graphOf(FLAT, length, length)}${flagged === undefined ? nothing : html`<i class="flagged" style="left: ${(100 * flagged) / length}%"></i>`}`;
}

export function scrubber(workspace: Workspace, isLocked: boolean): TemplateResult {
  const t = appText();
  const player = workspace.activePlayer;
  const program = workspace.program.value;
  const { total } = program ?? workspace.session;
  const length = Math.max(player.reach, player.position.value, 1);
  const share = Math.min(player.awaited.value ?? player.position.value, length) / length;
  const backdrop = program ? programBackdrop(program, length) : sessionBackdrop(workspace, length);
  const scrub = (event: Event): void =>
    player.scrub(
      (event.target as HTMLInputElement).valueAsNumber,
      !workspace.view.isZoomed.value && !workspace.view.activity.value?.exhibit,
    );
  const still = player.still.value;
  return html`<div class="scrubber" style="--share: ${100 * share}%" ${ref(measure)}>
      ${backdrop}<i class="needle"></i>
      <input type="range" data-testid="timeline" min="0" max=${length} .value=${live(String(player.isApproaching ? (player.awaited.value ?? player.position.value) : player.position.value))} ?disabled=${isLocked}
        aria-label=${t.timeline} aria-valuetext=${t.stepOf(amount(still ?? player.position.value), amount(length))} @input=${scrub} @change=${player.letGo} />
    </div>
    <div class="position" data-testid="step" data-step=${still === undefined ? player.position.value : nothing} data-still=${still ?? nothing} data-total=${program?.total === 0 ? nothing : (total ?? nothing)}>
      <span>${amount(still ?? player.position.value)}</span> <span>/ ${amount(program?.total ?? length)}${total === undefined ? html`<progress aria-label=${t.indexing} title=${t.indexing}></progress>` : nothing}</span>
    </div>`;
}
