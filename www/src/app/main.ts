// The first script. It is kept small, so that the front page has its words and a picture while the rest is on its way.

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
import { chooseLanguageAndTheme } from '../persistence/preferences.ts';
import { isBare, showStillFront } from './front/still.ts';

const root = document.getElementById('app');
if (root) {
  chooseLanguageAndTheme();
  if (isBare()) showStillFront(root);
  import('./start.ts').then(
    ({ start }) => start(root),
    () => root.replaceChildren(document.querySelector<HTMLTemplateElement>('#not-loaded')?.content ?? ''),
  );
}
