// The offer of the compiler, and the progress of its download.

import { html, nothing } from 'lit-html';
import { COMPILER_MEGABYTES, cancelFetching, download, fetchCompiler } from './download.ts';
import { cppText } from './text.ts';

export function compilerOffer(): unknown {
  const t = cppText();
  const state = download.value;
  if (state.kind === 'unknown') return nothing;
  if (state.kind === 'absent') return html`<p class="quiet">${t.absent}</p>`;
  if (state.kind === 'ready') return state.isKept ? nothing : html`<p class="quiet">${t.notKept}</p>`;
  const isFetching = state.kind === 'fetching';
  // One button for both, so that it keeps the focus.
  return html`<div class="compiler-offer">
    <button class=${isFetching ? '' : 'primary'} @click=${isFetching ? cancelFetching : fetchCompiler}>${isFetching ? t.cancel : t.get(COMPILER_MEGABYTES)}</button>
    ${
      isFetching
        ? html`<progress aria-label=${t.fetching} max=${COMPILER_MEGABYTES} value=${state.megabytes}></progress><span class="quiet">${t.share(state.megabytes, COMPILER_MEGABYTES)}</span>`
        : html`<span class="quiet" role="status">${state.kind === 'failed' ? t.failed : t.about}</span>`
    }
  </div>`;
}
