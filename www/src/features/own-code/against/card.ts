// The search's progress, and then its verdict with its question.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Assumption, Difference, Finding } from '../../../engine/index.ts';
import { isSameOutput } from '../../../engine/index.ts';
import { sentence } from '../../../panels/sentence.ts';
import { copy } from '../../../ui/clipboard.ts';
import { compilerOffer } from '../cpp/offer.ts';
import { LONGEST_INPUT } from '../input.ts';
import { runsHere } from '../languages.ts';
import type { CodeFeatureParts } from '../parts.ts';
import type { Runs } from '../runs.ts';
import { endingText, quoted } from '../sentences.ts';
import { codeText } from '../text.ts';
import { verdictText } from '../verdict-text.ts';
import type { InputTab } from './problem.ts';
import { shapeNote } from './shape-tab.ts';
import { shapeText } from './shape-text.ts';
import { againstText } from './text.ts';

/** Of outputs that are longer, only the part from their first difference on is shown. */
const MOST_TOKENS = 8;
const ENDINGS = { python: 'py', cpp: 'cpp', java: 'java', unknown: 'py' };

const link = (text: string, action: () => void): TemplateResult =>
  html`<button class="link" @click=${action}>${text}</button>`;

const tabLink = ({ problem }: CodeFeatureParts, text: string, tab: InputTab): TemplateResult =>
  link(text, () => {
    problem.inputTab.value = tab;
  });

function breachOf({ kind, subjects, detail }: Assumption): string {
  const t = shapeText();
  return t.breaches[kind](subjects.map((subject) => quoted(subject)).join(t.and), detail && quoted(detail));
}

function outputsText({ mine, accepted }: Difference, hidesAnswer: boolean): string {
  const t = againstText();
  if (mine.ending !== 'returned') return t.onlyMineFails(endingText(mine));
  const texts = [mine.output ?? '', accepted.output ?? ''];
  const [own = [], other = []] = texts.map((text) => text.match(/\S+/g) ?? []);
  const differsAt = own.findIndex((token, nth) => token !== other[nth] && !isSameOutput(token, other[nth] ?? ''));
  const first = differsAt < 0 ? own.length : differsAt;
  const isCut = first >= MOST_TOKENS && !hidesAnswer;
  const [ownText = '', otherText = ''] = (isCut ? [own, other].map((it) => it.slice(first).join(' ')) : texts).map(
    (text) => (text.trim() ? quoted(text.slice(0, 1000), 40) : t.nothing),
  );
  if (hidesAnswer) return t.hiddenOutput(ownText);
  return `${isCut ? t.fromToken(first + 1) : ''} ${t.outputs(ownText, otherText)}`.trim();
}

function obstacleText({ problem }: CodeFeatureParts, { obstacle, difference }: Finding): string {
  const t = againstText();
  if (!difference) return obstacle === 'no-shape' ? t.noShape : t.noInputs;
  const { mine, accepted, sample } = difference;
  if (obstacle === 'own-fault') return endingText(accepted.ending === 'own-fault' ? accepted : mine);
  if (obstacle === 'generator-fails')
    return `${t.generatorFails} ${mine.ending === 'returned' ? '' : endingText(mine)}`;
  const execution = obstacle === 'mine-fails' ? mine : accepted;
  const stated = quoted(problem.samples.value[(sample ?? 0) - 1]?.output ?? '');
  const how =
    execution.ending === 'returned' ? t.unlikeSample(quoted(execution.output ?? ''), stated) : endingText(execution);
  return `${t.fails(obstacle === 'mine-fails', sample)} ${how}`;
}

function differenceLines(parts: CodeFeatureParts, difference: Difference, answerNo: (() => void) | undefined): unknown {
  const t = againstText();
  const { host, problem, input } = parts;
  const { sample, broken, special, mayBothBeRight } = difference;
  const say = (text: string): unknown => sentence(host.workspace, text);
  const show = (): void => {
    input.give(difference.input);
    problem.inputTab.value = 'input';
  };
  const toInput =
    difference.input.length > LONGEST_INPUT
      ? link(t.copyInput, () => copy(difference.input))
      : link(verdictText().watchIt, show);
  const origin = sample ? t.onSample(sample) : problem.hasGenerator.value ? t.fromGenerator : t.madeUp;
  const question = t.question(broken.map(breachOf).join(shapeText().andAlso));
  const asked = html`${say(question)} ${answerNo ? html`<button @click=${answerNo}>${t.notAllowed}</button>` : nothing}`;
  const told = html`<span class="quiet">${origin}</span> ${origin === t.madeUp ? tabLink(parts, t.isItAllowed, 'shape') : nothing}`;
  return html`<p>${broken.length > 0 ? asked : told} ${difference.input === input.text.value ? nothing : toInput}</p>
    ${special ? html`<p>${say(t.special(breachOf(special)))}</p>` : nothing}
    ${mayBothBeRight ? html`<p class="warning">${t.manyRight}</p>` : nothing}`;
}

function findingLines(parts: CodeFeatureParts, runs: Runs, finding: Finding, isStale: boolean): TemplateResult {
  const t = againstText();
  const { host, problem } = parts;
  const { verdict, difference, obstacle, inputs, largeInputs, dropped, otherAnswer } = finding;
  const headed = (text: string): TemplateResult =>
    html`<p class="lead"><strong>${t.titles[verdict]}</strong> ${sentence(host.workspace, text)}</p>`;
  const note = otherAnswer ? html`<p class="warning">${t.otherAnswer(otherAnswer)}</p>` : nothing;
  if (obstacle) {
    const isAboutShape = ['no-shape', 'no-inputs', 'generator-fails'].includes(obstacle);
    return html`${headed(obstacleText(parts, finding))}${isAboutShape ? html`<p>${tabLink(parts, shapeText().title, 'shape')}</p>` : nothing}`;
  }
  if (!difference) {
    const small = problem.hasGenerator.value ? nothing : html`${t.allSmall} ${tabLink(parts, t.giveLimits, 'shape')}`;
    return html`${headed(t.agree(inputs))}
      <p class="quiet">${dropped > 0 ? t.dropped(dropped) : nothing} ${largeInputs > 0 ? t.someLarge(largeInputs) : small}</p>${note}`;
  }
  const answerNo = (): void => {
    problem.setStrength(difference.broken[0]?.line ?? 0, 'require');
    runs.now();
  };
  return html`${headed(outputsText(difference, host.workspace.view.hidesAnswer()))}${differenceLines(parts, difference, isStale ? undefined : answerNo)}${note}`;
}

function command({ program, problem }: CodeFeatureParts): TemplateResult {
  const files = `mine.${ENDINGS[program.language.value]} --against accepted.${ENDINGS[problem.language.value]}`;
  const line = `floodline check ${files} --sample samples`;
  return html`<p>${againstText().compiled}</p><p class="command"><code>${line}</code><button @click=${() => copy(line)}>${codeText().copy}</button></p>`;
}

/** What has to be done before there can be a search. */
function lacking(parts: CodeFeatureParts): unknown {
  const t = againstText();
  const { host, program, problem, search } = parts;
  const { lack } = search;
  const missing = [program.language.value, problem.language.value].filter((language) => !runsHere(language));
  if (missing.length > 0)
    return html`${missing.every((it) => it === 'cpp') ? compilerOffer() : nothing}${command(parts)}`;
  if (lack === 'samples') return html`<p>${t.needsSample} ${tabLink(parts, t.addSample, 'samples')}</p>`;
  if (lack === 'same-kind') return html`<p>${t.needsSameKind}</p>`;
  if (lack === 'shape')
    return html`<p>${tabLink(parts, shapeText().title, 'shape')} ${sentence(host.workspace, shapeNote(problem).text)}</p>`;
  return program.source.value.trim() ? nothing : html`<p>${t.needsCode}</p>`;
}

export function searchCard(parts: CodeFeatureParts, runs: Runs): TemplateResult {
  const t = againstText();
  const { program, problem, search } = parts;
  const state = search.state.value;
  let body: unknown = state.kind === 'stopped' ? html`<p class="lead">${codeText().stopped}</p>` : nothing;
  if (state.kind === 'idle') body = lacking(parts);
  if (state.kind === 'searching') {
    const doing = t.pursuits[state.pursuit];
    body = html`<p class="lead">${doing} <span class="quiet" aria-hidden="true">${codeText().runs(state.runs)}</span></p><progress aria-label=${doing}></progress>`;
  }
  if (state.kind === 'done') {
    const now = problem.contents.value;
    const isEdited = (['accepted', 'samples', 'shape'] as const).some((part) => state.contents[part] !== now[part]);
    const isStale = isEdited || state.source !== program.source.value;
    body = html`${findingLines(parts, runs, state.finding, isStale)}${isStale ? html`<p class="stale">${t.stale}</p>` : nothing}`;
  }
  const finding = state.kind === 'done' ? state.finding : undefined;
  const isInDoubt = finding?.difference && (finding.difference.broken.length > 0 || finding.difference.mayBothBeRight);
  return html`<section class="check against ${state.kind} ${isInDoubt ? 'in-doubt' : ''}" role="status" aria-label=${verdictText().verdict} data-testid="verdict" data-verdict=${finding?.verdict ?? nothing}>${body}</section>`;
}
