// The accepted code's editor, with the problem's name and its link.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { handOver } from '../../../panels/hand-over/hand-over.ts';
import { fileOf, linkTo, VERSION } from '../../../persistence/fragment.ts';
import { copy } from '../../../ui/clipboard.ts';

import type { CodeEditor } from '../code-editor.ts';
import { LONGEST_NAME } from './format.ts';
import type { PreparedProblem } from './problem.ts';
import { againstText } from './text.ts';

function sharing(problem: PreparedProblem): TemplateResult {
  const t = againstText();
  const keys = { v: VERSION, against: problem.packed.value };
  const rename = (event: Event): void => problem.edit({ name: (event.target as HTMLInputElement).value });
  const fileName = `${problem.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'problem'}.floodline`;
  const save = (): void => handOver(fileName, fileOf(keys));
  return html`<div class="problem-tools">
    <input type="text" maxlength=${LONGEST_NAME} aria-label=${t.name} placeholder=${problem.name || t.name} .value=${live(problem.contents.value.name)} @input=${rename} />
    <button class="link" title=${t.aboutLink} ?disabled=${!keys.against} @click=${() => copy(linkTo(keys))}>${t.copyLink}</button>
    <button class="link" title=${t.aboutLink} ?disabled=${!keys.against} @click=${save}>${t.save}</button>
    ${problem.isKept ? html`<button class="link" title=${t.aboutForget} @click=${problem.forget}>${t.forget}</button>` : nothing}
  </div>`;
}

export function acceptedTab(problem: PreparedProblem, editor: CodeEditor): TemplateResult {
  const t = againstText();
  const unfold = (): void => {
    problem.isFolded.value = false;
  };
  editor.show({
    source: problem.accepted.value,
    language: problem.language.value,
    label: t.accepted,
    hint: t.hint,
    lit: [],
  });
  const folded = html`<div class="folded"><p>${t.folded}</p><button @click=${unfold}>${t.unfold}</button></div>`;
  return html`${problem.isFolded.value ? folded : editor.element}${problem.isOpen.value ? sharing(problem) : nothing}`;
}
