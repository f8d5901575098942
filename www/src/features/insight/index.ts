// The way in to the views that explain an answer, a cell, a mistake or a cost.
import { signal } from '@preact/signals-core';
import { arrived } from '../../ui/lazy.ts';

type Views = typeof import('./views.ts');

const loaded = signal<Views | undefined>(undefined);
let hasAsked = false;

export async function loadInsight(): Promise<Views | undefined> {
  hasAsked = true;
  loaded.value = await arrived(import('./views.ts'));
  return loaded.value;
}

/** For drawing: nothing at first, and a redraw once the views have come. */
export function insight(): Views | undefined {
  if (!hasAsked) void loadInsight();
  return loaded.value;
}
