// Under the editor: the input, what the program gives for it, and what is expected.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { isSameOutput, pastedSample, runToWatch } from '../../engine/index.ts';
import { runsHere } from './languages.ts';
import type { CodeFeatureParts } from './parts.ts';
import { endingOf } from './sentences.ts';
import { codeText } from './text.ts';

const LONGEST_SHOWN = 4000;
/** A text box with more than this would hold up the page. */
const LONGEST_EDITED = 100_000;

const cut = (text: string): string =>
  (text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text).trimEnd();

function outputs(parts: CodeFeatureParts): TemplateResult {
  const t = codeText();
  const { input, authority } = parts;
  const { execution, expected, hidesAnswer } = endingOf(parts);
  const output = execution?.output ?? '';
  const isSame =
    execution && expected !== undefined ? execution.ending === 'returned' && isSameOutput(output, expected) : undefined;
  const type = (event: Event): void => input.edit({ expected: (event.target as HTMLTextAreaElement).value });
  const shownExpected = authority.value ? cut(authority.value.expected) : input.expected.value;
  return html`<div class="outputs">
    <h2>${t.output}${isSame === undefined ? nothing : html` <span class=${isSame ? 'same' : 'different'} data-testid="as-expected">${isSame ? `✓ ${t.isAsExpected}` : `✗ ${t.isNotAsExpected}`}</span>`}</h2>
    <pre tabindex="0" role="group" aria-label=${t.output} data-testid="output">${cut(output)}${execution?.prints?.trim() ? html`\n<span class="quiet" data-testid="prints">${t.prints}\n${cut(execution.prints)}</span>` : nothing}</pre>
    ${hidesAnswer ? nothing : html`<label><h2>${t.expected}</h2><textarea rows="1" wrap="off" spellcheck="false" data-testid="expected-output" ?readonly=${authority.value !== undefined} .value=${live(shownExpected)} @input=${type}></textarea></label>`}
  </div>`;
}

export function inputBox(parts: CodeFeatureParts): TemplateResult {
  const t = codeText();
  const { input, program } = parts;
  const text = input.text.value;
  const hasOutput = runsHere(program.language.value) || program.outsideRuns.value !== undefined;
  const { entry } = runToWatch(program.source.value, '', 0);
  const label = entry ? t.arguments : t.input;
  const isLong = text.length > LONGEST_EDITED;
  const type = (event: Event): void => {
    const { value } = event.target as HTMLTextAreaElement;
    // Text that is dropped into the box comes as typing does.
    if (pastedSample(value)?.expected) input.paste(value);
    else input.edit({ text: value, ...(input.isGiven.value && { expected: '' }) }, true);
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    const { selectionStart, selectionEnd, value } = event.target as HTMLTextAreaElement;
    const isWhole = isLong || !(value.slice(0, selectionStart) + value.slice(selectionEnd)).trim();
    if (!pasted || !(isWhole || pastedSample(pasted))) return;
    event.preventDefault();
    input.paste(pasted);
  };
  return html`<div class="input-box">
    <div><h2><label for="code-input">${label}</label>${input.setAside.value ? html` <button class="link" @click=${input.takeBack}>${t.backToMyInput}</button>` : nothing}</h2>
      <textarea id="code-input" data-testid="code-input" wrap=${text ? 'off' : 'soft'} spellcheck="false" autocapitalize="off" ?readonly=${isLong}
        placeholder=${entry?.parameters.map((name) => `${name} = …`).join('\n') || t.inputHint}
        .value=${live(isLong ? cut(text) : text)} @input=${type} @paste=${paste}></textarea></div>
    ${hasOutput ? outputs(parts) : nothing}
  </div>`;
}
