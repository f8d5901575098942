import './styles/base.css';
import './styles/layout.css';
import './styles/narrow.css';
import './styles/panels.css';
import './styles/transport.css';
import './styles/presenting.css';
import './styles/embed.css';
import { loadEngine } from './engine.ts';
import { watchInput } from './input/index.ts';
import { chooseLanguageAndTheme, openFirstSession } from './share/index.ts';
import { showApp } from './shell/app.ts';
import { showFailure, watchForTraps } from './shell/failure.ts';
import { watchKeys } from './shell/keys.ts';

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
