// The line under the question: the example, the grid's settings, its judge, and how it was read.

import { html, nothing, type TemplateResult } from 'lit-html';
import { examplesOf } from '../catalog/examples.ts';
import { judgeText } from '../catalog/judge-text.ts';
import { findJudge, isCopy } from '../catalog/judges.ts';
import { sizeName } from '../catalog/size.ts';
import type { Feature } from '../features/feature.ts';
import { language } from '../i18n/language.ts';
import type { Session } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { caseSwitch } from '../panels/cases.ts';
import { picker } from '../ui/controls.ts';
import { fill } from './features.ts';
import { settingControls } from './settings.ts';
import { appText } from './text.ts';

/** A sample is one option, and a switch turns through its cases. */
function examplePicker(workspace: Workspace): TemplateResult {
  const t = appText();
  const { problem, judge, methods, origin } = workspace.session;
  const examples = examplesOf(problem);
  const options = examples.flatMap(({ name, sample }, nth) => {
    const setter = findJudge(sample?.judge);
    const isHidden = (sample?.case ?? 1) > 1 || (setter && setter !== judge && isCopy(setter));
    return isHidden ? [] : { value: nth, text: name[language.value] };
  });
  const nth = origin.kind === 'example' ? origin.nth : undefined;
  const { case: number = 1, cases = 1 } = examples[nth ?? -1]?.sample ?? {};
  const first = nth === undefined ? undefined : nth - number + 1;
  const open = (place: number): void => workspace.openExample(problem, place, methods);
  return html`${picker(t.example, options, first, open, t.examples)}${caseSwitch(number, cases, (other) => open((first ?? 0) + other - 1))}`;
}

function judgeLink({ judge, breach }: Session): TemplateResult | undefined {
  const t = judgeText();
  if (!judge) return undefined;
  return html`<a href=${judge.url} target="_blank" rel="noopener" title=${judge.title}>${t.statement} ↗</a>
    ${breach ? html`<span data-testid="breach">${t.outside(t.breaches[breach])}</span>` : nothing}`;
}

export function aboutGrid(workspace: Workspace, features: Feature[]): TemplateResult {
  return html`<div class="about">
    ${examplePicker(workspace)}
    ${settingControls(workspace)}${fill(features, 'settings')}
    ${fill(features, 'aboutGrid').find(Boolean) ?? html`<span data-testid="reading">${sizeName(workspace.session)}</span>`}
    ${judgeLink(workspace.session)}
  </div>`;
}
