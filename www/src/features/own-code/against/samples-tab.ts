// The samples, each with its output if the user has it. There is always an empty one to fill next.

import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { pastedSample, type SampleCase } from '../../../engine/index.ts';
import { warn } from '../../../ui/notice.ts';
import { LONGEST_SAMPLE, MOST_SAMPLES } from './format.ts';
import type { PreparedProblem } from './problem.ts';
import { againstText } from './text.ts';

const MOST_ROWS = 7;

export function samplesTab(problem: PreparedProblem, changed: () => void): TemplateResult {
  const t = againstText();
  const { samples } = problem.contents.value;
  const shown = samples.length < MOST_SAMPLES ? [...samples, { input: '', output: '' }] : samples;
  const row = (sample: SampleCase, nth: number): TemplateResult => {
    const type = (side: keyof SampleCase) => (event: Event) => {
      const box = event.target as HTMLTextAreaElement;
      if (box.value.length > LONGEST_SAMPLE) {
        box.value = sample[side];
        return warn(() => againstText().sampleTooLong(LONGEST_SAMPLE));
      }
      const labelled = side === 'input' ? pastedSample(box.value) : undefined;
      const edited = labelled?.expected ? { input: labelled.input, output: labelled.expected } : { [side]: box.value };
      const all = shown.with(nth, { ...sample, ...edited });
      problem.edit({ samples: all.slice(0, all.findLastIndex(({ input, output }) => input || output) + 1) });
      return changed();
    };
    const rows = Math.min(MOST_ROWS, Math.max(2, sample.input.trimEnd().split('\n').length));
    const box = (side: keyof SampleCase, label: string): TemplateResult =>
      html`<textarea rows=${rows} wrap=${sample[side] ? 'off' : 'soft'} spellcheck="false" autocapitalize="off" aria-label=${label} placeholder=${label}
        .value=${live(sample[side])} @input=${type(side)}></textarea>`;
    return html`${box('input', t.sampleInput(nth + 1))}${box('output', t.sampleOutput(nth + 1))}`;
  };
  return html`<div class="samples">${shown.map(row)}</div>`;
}
