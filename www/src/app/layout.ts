import { html, nothing, render, type TemplateResult } from 'lit-html';
import { insight } from '../features/insight/index.ts';
import { language } from '../i18n/language.ts';
import { themeName } from '../model/palette.ts';
import { hasSession, session } from '../model/session.ts';
import { type Activity, activity, isEmbedded, isPresenting, selected } from '../model/view.ts';
import { panels } from '../panels/panels.ts';
import { panelText } from '../panels/text.ts';
import { dialogView, syncDialog } from '../ui/dialog.ts';
import { keepDrawn } from '../ui/redraw.ts';
import { fullPageLink } from './embed.ts';
import { header } from './header.ts';
import { stage } from './stage.ts';
import { transport } from './transport.ts';

function side(): TemplateResult {
  const [{ lanes }, busyWith] = [session(), activity.value];
  const faults = (): unknown =>
    lanes.map((lane, nth) => (busyWith || lane.kind === 'correct' ? nothing : insight()?.faultCard(lane, nth)));
  const detail = (): TemplateResult =>
    html`${selected.value && insight()?.cellCard()}${faults()}${lanes.length > 1 ? insight()?.growthCard() : panels(lanes[0])}`;
  return html`<aside class="side" tabindex="0" aria-label=${panelText().panels}>${busyWith?.side?.()}${busyWith?.hidesPanels ? nothing : detail()}</aside>`;
}

export function showApp(root: HTMLElement): void {
  root.replaceChildren();
  // An activity's controls outlive it until the next frame, but what they work on has been freed.
  let drawnFor: Activity | undefined;
  const dropIfStale = (event: Event): void => {
    if (drawnFor !== activity.value && (event.target as Element).closest('.side')) event.stopPropagation();
  };
  for (const type of ['click', 'input', 'change']) root.addEventListener(type, dropIfStale, true);
  keepDrawn(() => {
    drawnFor = activity.value;
    const page = document.documentElement;
    const mode = isEmbedded.value ? 'embedded' : isPresenting.value ? 'presenting' : 'normal';
    for (const [name, value] of Object.entries({
      lang: language.value,
      'data-theme': themeName(),
      'data-mode': mode,
    })) {
      if (page.getAttribute(name) !== value) page.setAttribute(name, value);
    }
    if (!hasSession()) return;
    render(
      isEmbedded.value
        ? html`${stage()}${transport()}${fullPageLink()}${dialogView()}`
        : html`${header()}${stage()}${side()}${transport()}${dialogView()}`,
      root,
    );
    syncDialog();
  });
}
