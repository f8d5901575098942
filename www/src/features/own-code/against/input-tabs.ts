// Under the editor: the input box, and beside it the samples and the shape once there is accepted code.

import { html, type TemplateResult } from 'lit-html';
import { inputBox } from '../input-box.ts';
import type { CodeFeatureParts } from '../parts.ts';
import { codeText } from '../text.ts';
import { samplesTab } from './samples-tab.ts';
import { shapeTab } from './shape-tab.ts';
import { shapeText } from './shape-text.ts';
import { tabs } from './tabs.ts';
import { againstText } from './text.ts';

/** `changed` is called after each edit of a sample or of the shape. */
export function inputTabs(parts: CodeFeatureParts, changed: () => void): TemplateResult {
  const { problem } = parts;
  if (!problem.isOpen.value && problem.codeTab.value === 'mine') return inputBox(parts);
  const chosen = problem.inputTab.value;
  const names = {
    input: codeText().input,
    samples: againstText().samples(problem.samples.value.length),
    shape: shapeText().title,
  };
  const panels = {
    input: () => inputBox(parts),
    samples: () => samplesTab(problem, changed),
    shape: () => shapeTab(parts, changed),
  };
  return html`<div class="input-tabs-box">${tabs('input-panel', names, problem.inputTab)}
    <div id="input-panel" role="tabpanel" aria-labelledby="input-panel-${chosen}">${panels[chosen]()}</div>
  </div>`;
}
