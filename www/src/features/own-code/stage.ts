// The middle of the code screen: the choice of table, the picture, and the sentence under it.

import { untracked } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { runToWatch, type StagePicture, type Table } from '../../engine/index.ts';
import { hasJavaModule } from '../../engine/java.ts';
import { focusOf } from '../../model/focus.ts';
import { sentenceFor } from '../../model/narration.ts';
import { THEMES } from '../../model/palette.ts';
import { sentence } from '../../panels/sentence.ts';
import { drawStage, type PlacedTile, roomIn } from '../../render/program/index.ts';
import { Surface } from '../../render/surface.ts';
import { iconButton, setter } from '../../ui/controls.ts';
import { drawOnChange } from '../../ui/redraw.ts';
import { afterPaintIfShown } from '../../ui/scheduling.ts';
import { themeName } from '../../ui/theme.ts';
import { isCorrecting } from './corrections.ts';
import { compilerWork, download } from './cpp/download.ts';
import { cppText } from './cpp/text.ts';
import { javaText } from './java-text.ts';
import { runsHere } from './languages.ts';
import { stageLegend } from './legend.ts';
import { meaningText } from './meaning-text.ts';
import { stageCaption } from './panel-words.ts';
import type { CodeFeatureParts } from './parts.ts';
import type { ShownRecord } from './record.ts';
import { loading } from './sandbox/python.ts';
import { endingOf, endingText, quoted, sentenceAt } from './sentences.ts';
import { stepText } from './step-text.ts';
import { codeText } from './text.ts';
import { watchText } from './watch-text.ts';

const ZOOM_STEP = 1.6;
/** A stage with more cells across than this can be zoomed. */
const MOST_UNZOOMED = 14;

const link = (text: string, action: () => unknown): TemplateResult =>
  html`<button class="link" @click=${action}>${text}</button>`;

/** Why there is no record. */
function obstacleText({ program, watcher, input }: CodeFeatureParts): string {
  const t = watchText();
  const obstacle = watcher.obstacle.value;
  const source = program.source.value;
  if (!source.trim()) return t.noCode;
  const language = program.language.value;
  const hasForm = language === 'java' && hasJavaModule;
  if (hasForm && !input.text.value.trim() && obstacle?.kind !== 'failed') return javaText().needsInput;
  if (hasForm && !obstacle) return program.outsideRuns.value ? javaText().notRunOnThis : javaText().notRun;
  const canGetCompiler = language === 'cpp' && download.value.kind !== 'absent';
  if (!runsHere(language) && !obstacle)
    return language === 'unknown' ? t.notPython : canGetCompiler ? cppText().needsCompiler : t.byCommand;
  if (compilerWork.value) return cppText().work[compilerWork.value];
  if (loading.value !== undefined) return loading.value === 'starting' ? codeText().starting : codeText().loading;
  if (!obstacle) return watcher.isBusy.value ? t.running : t.notRun;
  const { entry } = runToWatch(source, input.text.value, 0);
  const call = quoted(`${entry?.name}(${entry?.parameters.join(', ')})`);
  switch (obstacle.kind) {
    case 'needs-input':
      return entry ? t.needsArguments(call) : t.needsInput;
    case 'arguments': {
      const { error } = obstacle;
      if (error.kind === 'count') return t.argumentCount(call, error.found);
      return error.text ? t.unexpected(error.line, quoted(error.text)) : t.unclosed(error.line);
    }
    case 'failed':
      return endingText(obstacle.execution);
    case 'no-python':
      return `${codeText().noPython} ${quoted(obstacle.why)}`;
    default:
      return t[obstacle.kind];
  }
}

function tablesBar(parts: CodeFeatureParts, record: ShownRecord, picture: StagePicture): TemplateResult {
  const t = watchText();
  const { host, playhead, known, authority, rival } = parts;
  const { tables, meanings, mainTable, clue, cause, stages } = record.overview;
  const shown = playhead.table.value;
  const meaning = meanings[shown ?? -1];
  const problem = known.value?.problem;
  const chip = ({ name, isOverlay }: Table, nth: number): unknown =>
    isOverlay && record.run
      ? html`<button data-testid="traced" aria-pressed=${nth === shown} @click=${() => setter(playhead.table)(nth)}>${name}</button>`
      : nothing;
  const meant =
    meaning &&
    (authority.value?.isProgram
      ? t.likeAccepted(quoted(meaning.source))
      : problem && t.readAs(meaningText(problem, meaning)));
  const toCause = (): void => {
    playhead.table.value = mainTable;
    playhead.goTo(cause ?? 0);
  };
  return html`<div class="own-tables" role="group" aria-label=${t.tables}>
    ${tables.map(chip)}
    <span class="meaning" data-testid="meaning">${sentence(host.workspace, meant || (rival.isShown ? '' : stageCaption(record, picture, shown)))}</span>
    ${cause && cause !== playhead.position.value && !host.workspace.view.hidesAnswer() ? link(clue ? t.clue : t.firstWrong, toCause) : nothing}
    ${record.run && stages.length > 0 && !rival.isShown ? html`<button class="link differently" aria-expanded=${isCorrecting.value} @click=${() => setter(isCorrecting)(!isCorrecting.value)}>${t.drawDifferently}</button>` : nothing}
  </div>`;
}

function underStage(
  { host, playhead }: CodeFeatureParts,
  { overview }: ShownRecord,
  picture: StagePicture,
): TemplateResult {
  const t = watchText();
  const table = overview.tables[playhead.table.value ?? -1];
  const canZoom =
    picture.kind !== 'graph' &&
    (picture.whole[0] > MOST_UNZOOMED ** 2 || playhead.across.value < Number.POSITIVE_INFINITY);
  return html`<div class="under">${stageLegend(picture, table, !host.workspace.view.hidesAnswer())}${canZoom ? html`<div class="zoom">${iconButton('minus', t.zoomOut, () => playhead.zoom(1 / ZOOM_STEP), 'plain')}${iconButton('plus', t.zoomIn, () => playhead.zoom(ZOOM_STEP), 'plain')}</div>` : nothing}</div>`;
}

function narration(parts: CodeFeatureParts): TemplateResult {
  const t = watchText();
  const { host, playhead, watcher } = parts;
  const record = playhead.record.value;
  const position = playhead.position.value;
  const text = record
    ? sentenceAt(record, position, playhead.moment.value?.step, endingOf(parts))
    : obstacleText(parts);
  const built = record?.overview.built ?? 0;
  const isReading = record?.run && position === 0 && record.stepOf(built, playhead.isByLine.value) > 2;
  const skip = (): void => playhead.player.jump(record?.stepOf(built, playhead.isByLine.value) ?? 0);
  const isCutHere = position === record?.overview.end && watcher.canRecordMore.value;
  return html`<p class="narration" data-testid="narration" aria-live=${playhead.player.direction.value ? 'off' : 'polite'} aria-atomic="true"
    >${sentence(host.workspace, text)}${isReading ? html` ${link(t.skipReading, skip)}` : nothing}${isCutHere ? html` ${link(t.recordMore, watcher.recordMore)}` : nothing}</p>`;
}

function rivalLane({ host }: CodeFeatureParts): TemplateResult {
  const { session, view } = host.workspace;
  const answer = view.hidesAnswer() ? undefined : session.output;
  host.renderer.element.ariaLabel = session.lanes[0].words.name;
  return html`<div class="lane"><div class="own-tables"><h2>${session.lanes[0].words.name}</h2>
    ${answer === undefined ? nothing : html`<span class="rival-answer">${watchText().answer} <b data-testid="answer">${answer}</b></span>`}</div>
    <div class="board">${host.renderer.element}</div></div>`;
}

function rivalNarration({ host: { workspace }, rival }: CodeFeatureParts): TemplateResult {
  const { session, player, view, program } = workspace;
  const { step, taken } = player.stateOf(session.lanes[0]);
  const own = step
    ? sentenceFor(session, session.lanes[0], step, taken, view.hidesAnswer())
    : session.lanes[0].words.about;
  const text = rival.isElsewhere.value ? watchText().elsewhere : own;
  return html`<p class="narration" data-testid="rival-narration">${sentence(workspace, text, focusOf(step), program.value?.rivalFirstIndex)}</p>`;
}

export class ProgramStage {
  readonly #parts: CodeFeatureParts;
  readonly #surface = new Surface('program');
  #placed: PlacedTile[] = [];

  constructor(parts: CodeFeatureParts) {
    const { playhead } = parts;
    const { element, size } = this.#surface;
    this.#parts = parts;
    size.subscribe((now) => {
      if (now.width > 0) untracked(() => setter(playhead.room)(roomIn(now)));
    });
    element.addEventListener('click', ({ offsetX, offsetY }) => {
      const isUnder = ({ at: [x, y], side }: PlacedTile): boolean =>
        Math.max(Math.abs(x - offsetX), Math.abs(y - offsetY)) <= side / 2 + 1;
      const node = this.#placed.find(isUnder)?.tile.node;
      playhead.selected.value = node === playhead.selected.value ? undefined : node;
    });
    drawOnChange(() => this.#draw());
    playhead.record.subscribe((record) => record && void this.#reveal());
  }

  /** On a phone the stage is below the code. It stays there while the user types, or has a lesson's note to read. */
  async #reveal(): Promise<void> {
    await afterPaintIfShown();
    const hasNote = this.#parts.host.workspace.view.guide.peek() !== undefined;
    if (hasNote || document.activeElement?.matches('textarea, [contenteditable]')) return;
    this.#surface.element.closest('main')?.scrollIntoView({ block: 'nearest' });
  }

  view(): TemplateResult {
    const parts = this.#parts;
    const { playhead, rival } = parts;
    const record = playhead.record.value;
    const picture = playhead.moment.value?.picture;
    const hasTiles = record && picture && picture.whole[0] > 0;
    const share = loading.value;
    this.#surface.element.ariaLabel = watchText().picture;
    const empty = html`<div class="nothing-drawn">${typeof share === 'number' ? html`<progress aria-label=${codeText().loading} value=${share}></progress>` : record && html`<p class="quiet">${watchText().noStage}</p>`}</div>`;
    return html`<main class="stage ${rival.isShown ? 'compared' : ''} ${record || rival.isShown ? '' : 'vacant'}" data-stage=${record?.overview.kind ?? nothing}>
      <div class="lanes">
        <div class="lane">${record && picture ? tablesBar(parts, record, picture) : nothing}<div class="board">${hasTiles ? this.#surface.element : empty}</div></div>
        ${rival.isShown ? rivalLane(parts) : nothing}
      </div>
      ${hasTiles && !rival.isShown ? underStage(parts, record, picture) : nothing}
      <div class="captions">${narration(parts)}${rival.isShown ? rivalNarration(parts) : nothing}</div>
    </main>`;
  }

  #draw(): void {
    const { host, playhead } = this.#parts;
    const picture = host.workspace.program.value && playhead.moment.value?.picture;
    const context = this.#surface.begin();
    const shouldBe = host.workspace.view.hidesAnswer() ? undefined : stepText().remarks;
    const look = { theme: THEMES[themeName()], selected: playhead.selected.value, shouldBe };
    this.#placed = context && picture ? drawStage(context, this.#surface.size.value, picture, look) : [];
  }
}
