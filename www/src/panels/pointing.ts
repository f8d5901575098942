// Pointing at an entry lights up its cell, and the other way round.
import { type Node, sameNode } from '../engine/index.ts';
import { pointed, selected } from '../model/view.ts';

export const isLit = (...nodes: (Node | undefined)[]): boolean =>
  nodes.some((node) => sameNode(node, pointed.value ?? selected.value));

export const pointAt = (node: Node | undefined) => (): void => {
  pointed.value = node;
};
