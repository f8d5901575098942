// The front page, at the bare address.

import { html, type TemplateResult } from 'lit-html';
import { firstExample } from '../../catalog/examples.ts';
import type { ProblemId } from '../../catalog/index.ts';
import type { Feature } from '../../features/feature.ts';
import type { Workspace } from '../../model/workspace.ts';
import { fill } from '../features.ts';
import { languageButton } from '../header.ts';
import { clearSearch, problemSearch } from '../problem-picker.ts';
import { noticeBar } from '../stage.ts';
import { gallery } from './gallery.ts';
import { Hero } from './hero.ts';
import { pitch } from './still.ts';
import { frontText } from './text.ts';

export class FrontPage {
  readonly #workspace: Workspace;
  readonly #features: Feature[];
  readonly #hero = new Hero();

  constructor(workspace: Workspace, features: Feature[]) {
    this.#workspace = workspace;
    this.#features = features;
    clearSearch();
  }

  view(): TemplateResult {
    const workspace = this.#workspace;
    const features = this.#features;
    const open = (problem: ProblemId): void => workspace.openExample(problem, firstExample(problem, undefined), []);
    const actions = html`<button class="primary" @click=${() => open(workspace.session.problem)}>${frontText().step}</button>${fill(features, 'frontButton')}`;
    return html`<header class="top front-top">
        <span class="brand">Floodline</span>${problemSearch(workspace, features, false)}
        <nav>${fill(features, 'frontNavigation')}${languageButton()}</nav>
      </header>
      <main class="front">
        ${pitch(actions, noticeBar())}
        <div class="figures">${this.#hero.view()}${fill(features, 'frontFigure')}</div>
        ${gallery(open)}
      </main>`;
  }

  dispose(): void {
    this.#hero.dispose();
  }
}
