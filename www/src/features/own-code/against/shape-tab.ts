// What inputs look like: the shape's lines with a switch beside each assumption, a sample, and a fresh example.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { type Assumption, shapeTemplate } from '../../../engine/index.ts';
import { sentence } from '../../../panels/sentence.ts';
import { picker } from '../../../ui/controls.ts';
import type { CodeFeatureParts } from '../parts.ts';
import { LONGEST_PROGRAM } from '../program.ts';
import { quoted } from '../sentences.ts';
import type { PreparedProblem } from './problem.ts';
import { shapeText } from './shape-text.ts';

const LONGEST_SHOWN = 2000;
const GENERATOR = `import random
random.seed(int(input()))
n = random.randint(1, 8)
print(n)
print(*[random.randint(1, 9) for _ in range(n)])
`;

/** What is wrong with it, or else what to do with it. */
export function shapeNote({ reading, shape, samples, hasGenerator, isCall }: PreparedProblem): {
  text: string;
  isFault: boolean;
} {
  const t = shapeText();
  const { error, misfit, example } = reading.value ?? {};
  const fault = (text: string) => ({ text, isFault: true });
  if (hasGenerator.value) return { text: t.aboutGenerator, isFault: false };
  if (shape.value === undefined) return { text: samples.value.length > 0 ? t.noneFits : t.noSamples, isFault: false };
  if (error)
    return fault(t.error(error.line, error.column, t.wanted[error.wanted], error.found && quoted(error.found)));
  if (reading.value?.isCall !== isCall.value) return fault(isCall.value ? t.needsArguments : t.needsNoArguments);
  if (misfit) return fault(t.misfit(misfit[0], misfit[1].line, misfit[1].shapeLine));
  return example ? { text: t.aboutShape, isFault: false } : fault(t.noExample);
}

function lines(problem: PreparedProblem, changed: () => void): TemplateResult {
  const t = shapeText();
  const text = problem.shape.value ?? '';
  const { assumptions = [], error } = problem.reading.value ?? {};
  const all = text.split('\n');
  const type = (event: Event): void => {
    problem.edit({ shape: (event.target as HTMLTextAreaElement).value });
    changed();
  };
  const toggle = ({ line, strength, text: label }: Assumption): TemplateResult => {
    const change = (): void => {
      problem.setStrength(line, strength === 'ignore' ? 'assume' : 'ignore');
      changed();
    };
    return html`<label style="grid-row: ${line}"><input type="checkbox" aria-label=${label} .checked=${live(strength !== 'ignore')} @change=${change} /></label>`;
  };
  const width = all.reduce((widest, line) => Math.max(widest, line.length), 0);
  return html`<div class="shape-lines" style="--lines: ${all.length}; --width: ${width + 2}ch">
    ${error ? html`<mark style="grid-row: ${error.line}"></mark>` : nothing}${assumptions.map(toggle)}
    <textarea data-testid="shape" wrap="off" spellcheck="false" autocapitalize="off" maxlength=${LONGEST_PROGRAM} aria-label=${t.title}
      aria-invalid=${error !== undefined} aria-describedby="shape-note" .value=${live(text)} @input=${type}></textarea>
  </div>`;
}

export function shapeTab({ host, problem }: CodeFeatureParts, changed: () => void): TemplateResult {
  const t = shapeText();
  const { text, isFault } = shapeNote(problem);
  const example = problem.reading.value?.example;
  const [sample] = problem.contents.value.samples;
  const choices = Object.entries(t.templates).map(([value, name]) => ({ value, text: name }));
  const offered = sample ? choices : choices.filter(({ value }) => value !== 'inferred');
  const startFrom = (id: string): void => {
    problem.edit({ shape: id === 'generator' ? GENERATOR : shapeTemplate(id) });
    changed();
  };
  const another = (): void => {
    problem.exampleSeed.value += 1;
  };
  const shown = (label: string, input: string, more: unknown = nothing): TemplateResult =>
    html`<div><h2>${label}${more}</h2><pre tabindex="0" role="group" aria-label=${label}>${input.slice(0, LONGEST_SHOWN)}</pre></div>`;
  return html`<div class="shape">
    ${lines(problem, changed)}
    <div class="beside">
      ${sample ? shown(t.sample, sample.input) : nothing}
      ${example ? shown(t.example, example, html` <button class="link" @click=${another}>${t.another}</button>`) : nothing}
    </div>
    <footer><p id="shape-note" class=${isFault ? 'fault' : 'quiet'}>${sentence(host.workspace, text)}</p>${picker(t.startFrom, offered, undefined, startFrom, t.startFrom)}</footer>
  </div>`;
}
