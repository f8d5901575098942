// Later sheets win ties, so these come before any that a feature brings.
import '../ui/base.css';
import './styles/layout.css';
import './styles/narrow.css';
import './styles/problem-picker.css';
import '../panels/panels.css';
import './styles/transport.css';
import './styles/sideways.css';
import './styles/presenting.css';
import './styles/embed.css';
import './front/front.css';
import { canRunEngine, loadEngine } from '../engine/index.ts';
import type { Feature, Host } from '../features/feature.ts';
import type { Clock } from '../model/clock.ts';
import { Workspace } from '../model/workspace.ts';
import { watchChosenCell } from '../panels/cell.ts';
import { chooseLanguageAndTheme, openFirstSession, openSavedSession } from '../persistence/links.ts';
import { Boards } from '../render/board.ts';
import { dialog } from '../ui/dialog.ts';
import { drawBeforeEachUse, tickAndDraw } from '../ui/redraw.ts';
import { afterPaintIfShown, yieldToAll, yieldToBrowser } from '../ui/scheduling.ts';
import { showFailure, watchForTraps } from './failure.ts';
import { featuresFor, openerAmong } from './features.ts';
import { isBare, watchFront } from './front/index.ts';
import { showStillFront } from './front/still.ts';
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

async function start(workspace: Workspace, root: HTMLElement): Promise<void> {
  drawBeforeEachUse();
  chooseLanguageAndTheme();
  if (typeof WebAssembly !== 'object') return showFailure(workspace, 'noWasm');
  if (isBare()) showStillFront(root);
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
  dialog.subscribe((shown) => shown && workspace.player.pause());
  for (const feature of features) feature.start?.();
  if (!workspace.view.isEmbedded.peek()) prepareForOffline();
}

const root = document.getElementById('app');
if (root) void start(new Workspace(clock), root);
