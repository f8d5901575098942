// Loads the wasm module, and puts the page together.

import { canRunEngine, loadEngine } from '../engine/index.ts';
import type { Feature, Host } from '../features/feature.ts';
import type { Clock } from '../model/clock.ts';
import { Workspace } from '../model/workspace.ts';
import { watchChosenCell } from '../panels/cell.ts';
import { openFirstSession, openSavedSession, openScene } from '../persistence/links.ts';
import { Boards } from '../render/board.ts';
import { dialog } from '../ui/dialog.ts';
import { drawBeforeEachUse, tickAndDraw } from '../ui/redraw.ts';
import { afterPaintIfShown, yieldToAll, yieldToBrowser } from '../ui/scheduling.ts';
import { showFailure, watchForTraps } from './failure.ts';
import { featuresFor, openerAmong } from './features.ts';
import { watchFront } from './front/index.ts';
import { watchKeys } from './keys.ts';
import { showApp } from './layout.ts';
import { lookOf } from './looks.ts';
import { prepareForOffline } from './offline.ts';

const clock: Clock = {
  now: () => performance.now(),
  requestFrame: tickAndDraw,
  cancelFrame: (frame) => cancelAnimationFrame(frame),
  nextTurn: yieldToBrowser,
  nextSpareTurn: yieldToAll,
  nextPaint: afterPaintIfShown,
};

export async function start(root: HTMLElement): Promise<void> {
  const workspace = new Workspace(clock);
  drawBeforeEachUse();
  if (typeof WebAssembly !== 'object') return showFailure(workspace, 'noWasm');
  try {
    await loadEngine();
  } catch {
    return showFailure(workspace, (await canRunEngine()) ? 'notLoaded' : 'oldBrowser');
  }
  watchForTraps(workspace);
  const boards = new Boards(workspace, lookOf(workspace));
  const host: Host = {
    workspace,
    get renderer() {
      return boards.rendererOf(0);
    },
    openLink: (text) => openSavedSession(workspace, text, openerAmong(features)),
    openScene: (keys) => openScene(workspace, keys, openerAmong(features)),
    slideButtons: (show) => features.map((feature) => feature.slideButtons?.(show)),
    offer: (text, fileName) => features.some((feature) => feature.takes?.(text, fileName)),
    offerFiles: async (files) =>
      (await Promise.all(features.map((feature) => feature.takesFiles?.(files)))).some(Boolean),
    edit: () => features.find((feature) => feature.edit)?.edit?.(),
  };
  const features: Feature[] = featuresFor(host);
  await openFirstSession(workspace, openerAmong(features));
  showApp(workspace, boards, features, watchFront(workspace, features), root);
  watchChosenCell(workspace);
  watchKeys(host);
  // A dialog covers the grid, so the run waits.
  dialog.subscribe((shown) => shown && workspace.activePlayer.pause());
  for (const feature of features) feature.start?.();
  if (!workspace.view.isEmbedded.peek()) prepareForOffline();
}
