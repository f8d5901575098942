// The front page, at the bare address.

import './front.css';
import { html, type TemplateResult } from 'lit-html';
import { firstExample } from '../../catalog/examples.ts';
import type { ProblemId } from '../../catalog/index.ts';
import type { Feature } from '../../features/feature.ts';
import type { Workspace } from '../../model/workspace.ts';
import { fill } from '../features.ts';
import { languageButton } from '../header.ts';
import { problemSearch } from '../problem-picker.ts';
import { noticeBar } from '../stage.ts';
import { gallery } from './gallery.ts';
import { Hero } from './hero.ts';
import { frontText } from './text.ts';

export class FrontPage {
  readonly #workspace: Workspace;
  readonly #features: Feature[];
  readonly #hero = new Hero();

  constructor(workspace: Workspace, features: Feature[]) {
    [this.#workspace, this.#features] = [workspace, features];
  }

  view(): TemplateResult {
    const [t, workspace, features] = [frontText(), this.#workspace, this.#features];
    const open = (problem: ProblemId): void => workspace.openExample(problem, firstExample(problem, undefined), []);
    return html`<header class="top front-top">
        <span class="brand">Floodline</span>${problemSearch(workspace, false)}
        <nav>${fill(features, 'frontNavigation')}${languageButton()}</nav>
      </header>
      <main class="front">
        <div class="pitch">
          <h1>${t.headline.map((line) => html`<span>${line}</span> `)}</h1>
          <p>${t.about}</p>
          <div class="actions"><button class="primary" @click=${() => open(workspace.session.problem)}>${t.step}</button>${fill(features, 'frontButton')}</div>
          ${noticeBar()}
        </div>
        ${this.#hero.view()}
        ${gallery(open)}
      </main>`;
  }

  dispose(): void {
    this.#hero.dispose();
  }
}
