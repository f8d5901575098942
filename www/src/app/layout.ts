import type { ReadonlySignal } from '@preact/signals-core';
import { html, noChange, nothing, render, type TemplateResult } from 'lit-html';
import { infoOf } from '../catalog/index.ts';
import type { Feature } from '../features/feature.ts';
import type { View } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { cellCard } from '../panels/cell.ts';
import { comparedPanels, panels } from '../panels/panels.ts';
import { panelText } from '../panels/text.ts';
import type { Boards } from '../render/board.ts';
import { dialogView, syncDialog } from '../ui/dialog.ts';
import { drawOnChange } from '../ui/redraw.ts';
import { type Mode, markDocument } from './document.ts';
import { fullPageLink } from './embed.ts';
import { fill } from './features.ts';
import type { FrontPage } from './front/page.ts';
import { header } from './header.ts';
import { withMotion } from './motion.ts';
import { noticeBar, stage } from './stage.ts';
import { transport } from './transport.ts';

function side(workspace: Workspace, features: Feature[]): TemplateResult {
  const { lanes, problem } = workspace.session;
  const isFirstMethod = lanes[0].method === infoOf(problem)?.methods[0]?.id;
  const busyWith = workspace.view.activity.value;
  const isStill = workspace.player.still.value !== undefined;
  // Beside a still, the state of the runs would be that of another step. What was there keeps its room, unseen.
  const ofStep = (view: () => unknown): unknown => (isStill ? noChange : view());
  const detail = (): TemplateResult =>
    html`${isStill ? html`<div class="hides-rest" hidden></div>` : nothing}${ofStep(() => cellCard(workspace))}${ofStep(() => fill(features, 'cards'))}${lanes.length > 1 ? ofStep(() => comparedPanels(workspace)) : panels(workspace, lanes[0], isFirstMethod && !busyWith ? fill(features, 'besideCode') : undefined)}`;
  return html`<aside class="side" tabindex="0" aria-label=${panelText().panels}>${busyWith?.hidesPanels ? nothing : workspace.view.guide.value?.side()}${busyWith?.side?.()}${busyWith?.hidesPanels ? nothing : detail()}</aside>`;
}

function modeOf({ isEmbedded, isPresenting }: View): Mode {
  if (isEmbedded.value) return 'embedded';
  return isPresenting.value ? 'presenting' : 'normal';
}

export function showApp(
  workspace: Workspace,
  boards: Boards,
  features: Feature[],
  front: ReadonlySignal<FrontPage | undefined>,
  root: HTMLElement,
): void {
  const { view } = workspace;
  root.replaceChildren();
  const inMotion = withMotion(workspace, boards, root);
  drawOnChange(() => {
    markDocument(front.value ? 'front' : modeOf(view));
    if (!workspace.hasSession) return;
    const screen = front.value
      ? html`${front.value.view()}${dialogView()}`
      : view.isEmbedded.value
        ? html`${stage(workspace, boards, features)}${transport(workspace)}${fullPageLink(workspace)}${dialogView()}`
        : html`${header(workspace, features)}${workspace.program.value ? html`${noticeBar()}${fill(features, 'programScreen')}` : html`${stage(workspace, boards, features)}${side(workspace, features)}`}${transport(workspace)}${dialogView()}`;
    inMotion(() => render(screen, root));
    syncDialog();
  });
}
