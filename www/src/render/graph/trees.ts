// Places the trees of a forest side by side, roots on top, on as many shelves as make them largest.

import type { Point, Size } from '../renderer.ts';

interface Tree {
  /** Each member, with its place in columns and levels. */
  members: [item: number, place: Point][];
  columns: number;
  levels: number;
}

/** The most pixels to a column, and to a level. */
const [WIDEST, TALLEST] = [120, 110];

/** Leaves take their turns from left to right, and each parent stands over the middle of its children. */
function treeOf(root: number, children: number[][]): Tree {
  const tree: Tree = { members: [], columns: 0, levels: 0 };
  const place = (item: number, level: number): number => {
    const xs = (children[item] ?? []).map((child) => place(child, level + 1));
    if (xs.length === 0) tree.columns += 1;
    const x = ((xs[0] ?? tree.columns - 0.5) + (xs.at(-1) ?? tree.columns - 0.5)) / 2;
    tree.members.push([item, [x, level + 0.5]]);
    tree.levels = Math.max(tree.levels, level + 1);
    return x;
  };
  place(root, 0);
  return tree;
}

function shelved(trees: Tree[], most: number): Tree {
  const all: Tree = { members: [], columns: 0, levels: 0 };
  let [left, top] = [0, 0];
  for (const { members, columns, levels } of trees) {
    if (left > 0 && left + columns > most) [left, top] = [0, all.levels + 0.3];
    all.members.push(...members.map(([item, [x, y]]): [number, Point] => [item, [left + x, top + y]]));
    left += columns;
    all.columns = Math.max(all.columns, left);
    all.levels = Math.max(all.levels, top + levels);
  }
  return all;
}

/** A root's parent is undefined. Places are in pixels, with at least `spacing` between any two. */
export function arrangeTrees(
  parents: (number | undefined)[],
  { width, height }: Size,
): { places: Point[]; spacing: number } {
  const children = parents.map((): number[] => []);
  for (const [item, parent] of parents.entries()) if (parent !== undefined) children[parent]?.push(item);
  const trees = parents.flatMap((parent, item) => (parent === undefined ? treeOf(item, children) : []));
  const spacingOf = ({ columns, levels }: Tree): number => Math.min(width / columns, height / levels, WIDEST / 2);
  const options = [1, 2, 3, 4, 6, 8].map((shelves) => shelved(trees, Math.ceil(parents.length / shelves)));
  const best = options.reduce((chosen, option) => (spacingOf(option) > 1.15 * spacingOf(chosen) ? option : chosen));
  const [across, down] = [Math.min(width / best.columns, WIDEST), Math.min(height / best.levels, TALLEST)];
  const places: Point[] = [];
  for (const [item, [x, y]] of best.members) places[item] = [width / 2 + (x - best.columns / 2) * across, y * down];
  return { places, spacing: Math.min(across, down) };
}
