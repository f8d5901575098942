// The ways in for a user's own program: the button, a paste, a file and a link.

import { signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { languageOf } from '../../engine/index.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import { afterPaintIfShown } from '../../ui/scheduling.ts';
import type { Feature, Host } from '../feature.ts';
import { buttonText } from './button-text.ts';
import type { ExampleFigure } from './example/figure.ts';
import { isPrintout } from './printout.ts';
import type { CodeScreen } from './screen.ts';

export function ownCodeFeature(host: Host): Feature {
  const screen = signal<CodeScreen | undefined>(undefined);
  let loading: Promise<CodeScreen> | undefined;
  const load = async (): Promise<CodeScreen | undefined> => {
    loading ??= import('./screen.ts').then(({ CodeScreen }) => new CodeScreen(host));
    screen.value = await loadOrWarn(loading);
    if (!screen.value) loading = undefined;
    return screen.value;
  };
  const toggle = async (): Promise<void> => (await load())?.toggle();
  const openStarter = async (): Promise<void> => (await load())?.openStarter();
  const prepare = async (name: string): Promise<void> => {
    closeDialog();
    await (await load())?.prepareProblem(name);
  };
  const example = signal<ExampleFigure | undefined>(undefined);
  let hasAskedForExample = false;
  const loadExample = async (): Promise<void> => {
    hasAskedForExample = true;
    // The flood moves first. The page is whole without the example, so one that does not come is not reported.
    await afterPaintIfShown();
    const loaded = await import('./example/figure.ts').catch(() => undefined);
    example.value = loaded && new loaded.ExampleFigure(host);
  };
  return {
    navigation: () =>
      html`<button id="open-code" class="plain" aria-expanded=${screen.value?.isShown() ?? false} @click=${toggle}>${buttonText().checkMyCode}</button>`,
    frontButton: () => html`<button @click=${toggle}>${buttonText().checkMyCode}</button>`,
    frontFigure() {
      if (!hasAskedForExample) void loadExample();
      return example.value?.view() ?? html`<div></div>`;
    },
    programPickers: () => screen.value?.pickers(),
    programScreen: () => screen.value?.screen(),
    besideCode: () => html`<button class="link" @click=${openStarter}>${buttonText().openInPython}</button>`,
    forMissingProblem: (name) =>
      html`<p class="onward"><button @click=${() => prepare(name)}>${buttonText().checkAgainst}</button></p>`,
    takes(text, fileName) {
      const isForProgram = languageOf(text) || isPrintout(text) || /\.py$/i.test(fileName ?? '');
      if (!host.workspace.program.value && !isForProgram) return false;
      void load().then((loaded) => loaded?.take(text, fileName));
      return true;
    },
    openerOf: async (view, keys) =>
      view === 'code' && (keys.code || keys.against) ? (await load())?.openerOf(keys) : undefined,
  };
}
