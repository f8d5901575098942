import { html, type TemplateResult } from 'lit-html';
import { openExample } from '../state/open.ts';
import { seek } from '../state/player.ts';
import { isProblemId } from '../text/problems/index.ts';

export const shareButton = (): TemplateResult => html`<button class="plain">Share</button>`;

export async function openFirstSession(): Promise<void> {
  const keys = new URLSearchParams(location.hash.slice(1));
  const problem = keys.get('problem') ?? '';
  openExample(
    isProblemId(problem) ? problem : 'ladder',
    Number(keys.get('example')),
    keys.get('method')?.split(',') ?? [],
  );
  seek(Number(keys.get('step')));
}
