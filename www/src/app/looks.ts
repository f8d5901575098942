// Which renderer draws the grid, and the button that chooses.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { hasHeights } from '../catalog/cells.ts';
import type { Workspace } from '../model/workspace.ts';
import { flat } from '../render/flat/index.ts';
import { graph } from '../render/graph/index.ts';
import type { Look } from '../render/renderer.ts';
import { icon } from '../ui/controls.ts';
import { loadOrWarn } from '../ui/lazy.ts';
import { appText } from './text.ts';

/** The grid stays flat until the relief has been fetched. */
export function lookOf(workspace: Workspace): ReadonlySignal<Look> {
  const loaded = signal<Look | undefined>(undefined);
  const isWanted = computed(() => workspace.isInRelief);
  const load = async (): Promise<void> => {
    loaded.value = (await loadOrWarn(import('../render/relief/index.ts')))?.relief;
    if (!loaded.value) workspace.view.look.value = 'flat';
  };
  effect(() => {
    if (isWanted.value && !loaded.peek()) void load();
  });
  return computed(
    () => (workspace.hasSession && workspace.session.graph && graph) || (isWanted.value && loaded.value) || flat,
  );
}

export function lookButton(workspace: Workspace): unknown {
  if (!hasHeights(workspace.session.problem)) return nothing;
  const t = appText();
  const { isInRelief, view } = workspace;
  return html`<button class="plain tool" aria-pressed=${isInRelief} title=${t.reliefHint} @click=${view.toggleRelief}
    >${icon('hills')}<span>${t.relief}</span></button>`;
}
