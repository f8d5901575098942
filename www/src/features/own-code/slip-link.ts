import { html, type TemplateResult } from 'lit-html';
import { methodWords, type ProblemId } from '../../catalog/index.ts';
import type { JudgeId } from '../../catalog/judges.ts';
import { language } from '../../i18n/language.ts';
import { type Keys, linkTo, VERSION } from '../../persistence/fragment.ts';
import type { Host } from '../feature.ts';

/** A wrong method's name, which opens its first mistake on a packed grid. */
export function slipLink(
  host: Host,
  problem: ProblemId,
  judge: JudgeId | undefined,
  method: string,
  grid: () => string,
): TemplateResult {
  const open = (): void => {
    const keys: Keys = { v: VERSION, problem, judge, method, view: 'mistake:0', grid: grid(), lang: language.value };
    void host.openLink(linkTo(keys));
  };
  return html`<button class="link" @click=${open}>${methodWords(problem, method).name}</button>`;
}
