import '../ui/base.css';
import './styles/layout.css';
import './styles/narrow.css';
import '../panels/panels.css';
import './styles/transport.css';
import './styles/presenting.css';
import './styles/embed.css';
import { loadEngine } from '../engine/index.ts';
import { watchInput } from '../features/editor/index.ts';
import { chooseLanguageAndTheme, openFirstSession } from '../persistence/links.ts';
import { showFailure, watchForTraps } from './failure.ts';
import { watchKeys } from './keys.ts';
import { showApp } from './layout.ts';

async function start(root: HTMLElement): Promise<void> {
  chooseLanguageAndTheme();
  if (typeof WebAssembly !== 'object') return showFailure('noWasm');
  try {
    await loadEngine();
  } catch {
    return showFailure('notLoaded');
  }
  watchForTraps();
  await openFirstSession();
  showApp(root);
  watchKeys();
  watchInput();
}

const root = document.getElementById('app');
if (root) void start(root);
