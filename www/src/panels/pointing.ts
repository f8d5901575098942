// Pointing at an entry lights up its cell, and the other way round.

import { type Node, sameNode } from '../engine/index.ts';
import type { View } from '../model/view.ts';

export const isLit = (view: View, ...nodes: (Node | undefined)[]): boolean =>
  nodes.some((node) => sameNode(node, view.pointed.value ?? view.selected.value));

export const pointAt = (view: View, node: Node | undefined) => (): void => {
  view.pointed.value = node;
};
