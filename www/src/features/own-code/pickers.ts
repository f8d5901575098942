// The header of the code screen: the judge, and the method that is beside the program.

import { html, nothing, type TemplateResult } from 'lit-html';
import { infoOf, methodWords } from '../../catalog/index.ts';
import { findJudge } from '../../catalog/judges.ts';
import { terms } from '../../catalog/terms.ts';
import { iconButton, labelled, picker, setter } from '../../ui/controls.ts';
import { againstText } from './against/text.ts';
import { judgeOptions, nameOf } from './judges.ts';
import type { CodeFeatureParts } from './parts.ts';
import { codeText } from './text.ts';

function rivalPicker({ known, rival, program, host }: CodeFeatureParts): unknown {
  const t = codeText();
  const problem = known.value?.problem;
  if (!problem || program.language.value !== 'python') return nothing;
  const methods = (infoOf(problem)?.methods ?? []).map(({ id, kind }) => ({
    value: id,
    text: methodWords(problem, id).name,
    group: terms().kinds[kind],
  }));
  const choose = setter(rival.method);
  if (!rival.isShown)
    return html`<button class="plain" @click=${() => choose(methods[0]?.value)}>${t.compareWith}</button>`;
  const [{ method, words }] = host.workspace.session.lanes;
  return html`<span class="rival">${labelled(t.against, words.name, picker(t.against, methods, method, choose))}${iconButton('close', t.stopComparing, () => choose(undefined), 'plain')}</span>`;
}

function problemName({ problem }: CodeFeatureParts, close: () => void): TemplateResult {
  const t = againstText();
  return html`<div class="pickers"><span class="rival"><span class="field own-problem" data-testid="own-problem"><span>${t.problem}</span> <b>${problem.name || t.unnamed}</b></span>${iconButton('close', t.closeProblem, close, 'plain')}</span></div>`;
}

export function programPickers(parts: CodeFeatureParts, check: () => void, closeProblem: () => void): TemplateResult {
  if (parts.problem.isOpen.value) return problemName(parts, closeProblem);
  const t = codeText();
  const { chosenJudge } = parts.program;
  const judges = [{ value: '', text: t.findJudge }, ...judgeOptions()];
  const chosen = chosenJudge.value ?? '';
  const shown = findJudge(chosen);
  const choose = (judge: string): void => {
    chosenJudge.value = judge || undefined;
    check();
  };
  return html`<div class="pickers">
    ${labelled(t.judge, shown ? nameOf(shown) : t.findJudge, picker(t.judge, judges, chosen, choose))}${rivalPicker(parts)}
  </div>`;
}
