import { html, nothing, type TemplateResult } from 'lit-html';
import { isProblemId, methodWords, PROBLEMS } from '../catalog/index.ts';
import { inputButton } from '../features/editor/index.ts';
import { learnButtons } from '../features/lessons/index.ts';
import { language } from '../i18n/language.ts';
import { infoOf } from '../model/lane.ts';
import { chosenTheme, themeName } from '../model/palette.ts';
import { position, seek } from '../model/player.ts';
import { session } from '../model/session.ts';
import { isAnswerCovered, isPresenting, toggleAnswer } from '../model/view.ts';
import { open, switchProblem } from '../model/workspace.ts';
import { shareButton } from '../persistence/links.ts';
import { icon, iconButton, picker } from '../ui/controls.ts';
import { showKeys, togglePresenting } from './keys.ts';
import { shellText } from './text.ts';

const labelled = (label: string, control: TemplateResult): TemplateResult =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

function pickers(): TemplateResult {
  const [t, { problem, methods }] = [shellText(), session()];
  const problems = Object.keys(PROBLEMS)
    .filter(isProblemId)
    .map((id) => ({ value: id, text: PROBLEMS[id].words().name, group: t.ideas[PROBLEMS[id].idea] }));
  const all = (infoOf(problem)?.methods ?? []).map(({ id, kind }) => ({
    value: id,
    text: methodWords(problem, id).name,
    group: t.kinds[kind],
  }));
  const method = (label: string, nth: number): TemplateResult =>
    labelled(
      label,
      picker(label, all, methods[nth], (id) => open({ methods: methods.with(nth, id) })),
    );
  // The first method goes on from where it was.
  const setRivals = (...rivals: string[]): void => {
    const step = position.value;
    if (open({ methods: [...methods.slice(0, 1), ...rivals] })) seek(step);
  };
  const compare = (): void => setRivals(all.find(({ value }) => value !== methods[0])?.value ?? '');
  const second = html`<span class="rival">${method(t.against, 1)}${iconButton('close', t.stopComparing, () => setRivals(), 'plain')}</span>`;
  return html`<div class="pickers">
    ${labelled(t.problem, picker(t.problem, problems, problem, switchProblem))}${method(t.method, 0)}
    ${methods.length > 1 ? second : html`<button class="plain" @click=${compare}>${t.compare}</button>`}
  </div>`;
}

export function header(): TemplateResult {
  const t = shellText();
  const [otherLanguage, otherTheme] = [
    language.value === 'en' ? 'ko' : 'en',
    themeName() === 'light' ? 'dark' : 'light',
  ] as const;
  const switchLanguage = (): void => {
    language.value = otherLanguage;
  };
  const switchTheme = (): void => {
    chosenTheme.value = otherTheme;
  };
  const item = (text: string, action: () => void): TemplateResult =>
    html`<button class="plain" popovertarget="more" popovertargetaction="hide" @click=${action}>${text}</button>`;
  return html`<header class="top">
    <span class="brand">Floodline</span>
    ${pickers()}
    <nav>
      ${learnButtons()}${shareButton()}
      <button class="plain" lang=${otherLanguage} @click=${switchLanguage}>${t.otherLanguage}</button>
      <button class="square plain" popovertarget="more" aria-label=${t.more} title=${t.more}>${icon('more')}</button>
      <div id="more" class="menu" popover>${item(t[`${otherTheme}Theme`], switchTheme)}${item(t.present, togglePresenting)}${item(isAnswerCovered.value ? t.showAnswer : t.hideAnswer, toggleAnswer)}${item(t.keys, showKeys)}</div>
    </nav>
    ${isPresenting.value ? html`<button class="leave-presenting" @click=${togglePresenting}>${t.stopPresenting}</button>` : nothing}
    ${inputButton()}
  </header>`;
}
