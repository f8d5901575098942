import { html, nothing, type TemplateResult } from 'lit-html';
import { infoOf, methodWords } from '../catalog/index.ts';
import { terms } from '../catalog/terms.ts';
import type { Feature } from '../features/feature.ts';
import { language } from '../i18n/language.ts';
import type { Workspace } from '../model/workspace.ts';
import { icon, iconButton, labelled, menuItem, type PickerOption, picker, setter } from '../ui/controls.ts';
import { chosenTheme, themeName } from '../ui/theme.ts';
import { fill } from './features.ts';
import { showHelp } from './help.ts';
import { problemButton } from './problem-picker.ts';
import { appText } from './text.ts';

function pickers(workspace: Workspace, features: Feature[]): TemplateResult {
  const { player } = workspace;
  const t = appText();
  const { problem, methods } = workspace.session;
  const all: PickerOption<string>[] = (infoOf(problem)?.methods ?? []).map(({ id, kind }) => ({
    value: id,
    text: methodWords(problem, id).name,
    group: terms().kinds[kind === 'wrong' ? workspace.session.kindOf(id) : kind],
  }));
  const method = (label: string, nth: number): TemplateResult =>
    labelled(
      label,
      all.find(({ value }) => value === methods[nth])?.text,
      picker(label, all, methods[nth], (id) => workspace.switchMethod(nth, id)),
    );
  // The first method goes on from where it was.
  const setRivals = (...rivals: string[]): void => {
    const step = player.position.value;
    if (workspace.open({ methods: [...methods.slice(0, 1), ...rivals] }).isOpen) player.seek(step);
  };
  const compare = (): void => setRivals(all.find(({ value }) => value !== methods[0])?.value ?? '');
  const second = html`<span class="rival">${method(t.against, 1)}${iconButton('close', t.stopComparing, () => setRivals(), 'plain')}</span>`;
  return html`<div class="pickers">
    ${problemButton(workspace, features)}${method(t.method, 0)}
    ${methods.length > 1 ? second : all.length < 2 ? nothing : html`<button class="plain" @click=${compare}>${t.compare}</button>`}
  </div>`;
}

export function languageButton(): TemplateResult {
  const other = language.value === 'en' ? 'ko' : 'en';
  return html`<button class="plain" lang=${other} @click=${() => setter(language)(other)}>${appText().otherLanguage}</button>`;
}

export function header(workspace: Workspace, features: Feature[]): TemplateResult {
  const { view } = workspace;
  const t = appText();
  const hasProgram = workspace.program.value !== undefined;
  const otherTheme = themeName() === 'light' ? 'dark' : 'light';
  const switchTheme = (): void => {
    chosenTheme.value = otherTheme;
  };
  return html`<header class="top">
    <a class="brand" href=${location.pathname + location.search}>Floodline</a>
    ${hasProgram ? fill(features, 'programPickers') : pickers(workspace, features)}
    <nav>
      ${fill(features, 'navigation')}
      ${languageButton()}
      <button class="square plain" popovertarget="more" aria-label=${t.more} title=${t.more}>${icon('more')}</button>
      <div id="more" class="menu" popover>${menuItem(t[`${otherTheme}Theme`], switchTheme)}${menuItem(t.present, view.togglePresenting)}${menuItem(view.isAnswerCovered.value ? t.showAnswer : t.hideAnswer, view.toggleAnswer)}${hasProgram ? nothing : fill(features, 'menu')}${menuItem(t.keys, showHelp)}</div>
    </nav>
    ${view.isPresenting.value ? html`${fill(features, 'presenting')}<button class="leave-presenting" @click=${view.togglePresenting}>${t.stopPresenting}</button>` : nothing}
    ${hasProgram ? nothing : fill(features, 'mainButton')}
  </header>`;
}
