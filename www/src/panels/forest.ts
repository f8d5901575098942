// The union-find forest: each set as a tree, in its colour on the grid.

import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { nodeName } from '../catalog/narrate.ts';
import { terms } from '../catalog/terms.ts';
import { type Branch, isCell, type Structure, sameNode } from '../engine/index.ts';
import type { Naming } from '../i18n/naming.ts';
import { isTouched } from '../i18n/touch.ts';
import type { Focus } from '../model/focus.ts';
import type { Lane } from '../model/lane.ts';
import { paletteOf, THEMES } from '../model/palette.ts';
import type { Workspace } from '../model/workspace.ts';
import { css, inkOn } from '../ui/colour.ts';
import { themeName } from '../ui/theme.ts';
import { isLit, pointAt } from './pointing.ts';
import { panelText } from './text.ts';

const LEVEL_HEIGHT = 30;
const NODE_HEIGHT = 19;
/** Of one parent's leaves, the rest are counted instead of drawn. */
const MOST_LEAVES = 4;
/** Below this, only nodes in use are drawn. */
const MOST_DEPTH = 7;

interface PlacedBranch {
  /** None for the count of what is left out. */
  branch: Branch | undefined;
  text: string;
  x: number;
  depth: number;
  /** Whether nodes are left out between it and its parent. */
  skips: boolean;
  children: PlacedBranch[];
}

const shortName = ({ shortNameOf }: Naming, { node }: Branch): string =>
  isCell(node) ? shortNameOf(node) : terms().sides[node];
const widthOf = (text: string): number => Math.max(28, text.replace(/[가-힣]/g, '..').length * 6.4 + 9);

export function forestPanel(
  workspace: Workspace,
  { sets, whole, nodes }: Extract<Structure, { kind: 'forest' }>,
  lane: Lane,
  focus: Focus,
): TemplateResult {
  const t = panelText();
  const { view } = workspace;
  const { nouns } = workspace.session.naming;
  const isInStep = ({ node, inUse }: Branch): boolean => inUse || sameNode(node, focus.current);
  const isInUse = (branch: Branch): boolean => isInStep(branch) || isLit(view, branch.node);
  const roots = nodes.filter((branch) => branch.parent === undefined);
  const shown = roots.filter((root) => root.size > 1 || !isCell(root.node) || isInUse(root));
  // The step's own trees come first, where they need no scrolling.
  const busy = new Set(nodes.filter(isInStep).map(({ group }) => group));
  shown.sort((a, b) => Number(busy.has(b.group)) - Number(busy.has(a.group)) || b.size - a.size);
  return html`<section class="panel" data-testid="forest">
    <header><h2>${t.forest}</h2><span class="quiet">${t.sets(sets)}</span></header>
    <div class="forest">${shown.map((root) => tree(workspace, root, nodes, lane, focus, isInUse))}</div>
    ${!whole ? html`<p class="quiet">${(isTouched() ? t.forestWindowByTouch : t.forestWindow)(nouns)}</p>` : roots.length > shown.length ? html`<p class="quiet">${t.alone(roots.length - shown.length, nouns)}</p>` : nothing}
  </section>`;
}

/** Leaves take their turns from left to right, and each parent stands over the middle of its children. */
function arrange(
  naming: Naming,
  root: Branch,
  nodes: Branch[],
  isInUse: (branch: Branch) => boolean,
): { placed: PlacedBranch[]; width: number } {
  const childrenOf = (branch: Branch): Branch[] =>
    nodes.filter(({ parent }) => parent !== undefined && nodes[parent] === branch);
  /** The nearest nodes in use below a branch, and how many others are left out on the way. */
  const inUseBelow = (branch: Branch): { shown: Branch[]; hidden: number } => {
    const below = childrenOf(branch).map((child) => {
      if (isInUse(child)) return { shown: [child], hidden: 0 };
      const { shown, hidden } = inUseBelow(child);
      return { shown, hidden: hidden + 1 };
    });
    return { shown: below.flatMap(({ shown }) => shown), hidden: below.reduce((sum, { hidden }) => sum + hidden, 0) };
  };
  const withFewLeaves = (branch: Branch): { shown: Branch[]; hidden: number } => {
    const all = childrenOf(branch);
    const plain = all.filter((child) => isCell(child.node) && !isInUse(child) && childrenOf(child).length === 0);
    const hidden = plain.length > MOST_LEAVES + 1 ? plain.slice(MOST_LEAVES) : [];
    return { shown: all.filter((child) => !hidden.includes(child)), hidden: hidden.length };
  };
  const placed: PlacedBranch[] = [];
  let width = 0;
  const place = (branch: Branch | undefined, text: string, depth: number, skips: boolean): PlacedBranch => {
    const { shown, hidden } = branch
      ? (depth < MOST_DEPTH ? withFewLeaves : inUseBelow)(branch)
      : { shown: [], hidden: 0 };
    const children = shown.map((child) =>
      place(child, shortName(naming, child), depth + 1, child.skips || nodes[child.parent ?? 0] !== branch),
    );
    if (hidden > 0) children.push(place(undefined, `+${hidden}`, depth + 1, false));
    const [first, last] = [children[0], children.at(-1)];
    const node = {
      branch,
      text,
      depth,
      skips,
      children,
      x: first && last ? (first.x + last.x) / 2 : width + widthOf(text) / 2 + 1.5,
    };
    width = Math.max(width, node.x + widthOf(text) / 2 + 1.5);
    placed.push(node);
    return node;
  };
  place(root, shortName(naming, root), 0, false);
  return { placed, width };
}

function tree(
  { view, session: { naming } }: Workspace,
  root: Branch,
  nodes: Branch[],
  lane: Lane,
  focus: Focus,
  isInUse: (branch: Branch) => boolean,
): TemplateResult {
  // A cell that the grid shows as bare ground has no set's colour here either.
  const isBare = isCell(root.node) && lane.run.cell(root.node).group === undefined;
  const colour = isBare ? THEMES[themeName()].land[0] : lane.run.colourOfSet(paletteOf(themeName()), root.group);
  const { placed, width } = arrange(naming, root, nodes, isInUse);
  const y = ({ depth }: PlacedBranch): number => depth * LEVEL_HEIGHT + NODE_HEIGHT / 2 + 2;
  const edges = placed.flatMap((parent) =>
    parent.children.map(
      (child) =>
        svg`<path class=${child.skips ? 'skips' : nothing} d="M${child.x},${y(child) - NODE_HEIGHT / 2}L${parent.x},${y(parent)}" />`,
    ),
  );
  const shape = (each: PlacedBranch) => {
    const node = each.branch?.node;
    const state = isLit(view, node)
      ? 'lit'
      : sameNode(node, focus.current)
        ? 'current'
        : sameNode(node, focus.other)
          ? 'other'
          : '';
    return svg`<g data-moves=${node ? `node ${each.text}` : nothing} class="node ${state}" transform="translate(${each.x},${y(each)})" @pointerenter=${pointAt(view, node)} @pointerleave=${pointAt(view, undefined)}>
      <rect x=${-widthOf(each.text) / 2} y=${-NODE_HEIGHT / 2} width=${widthOf(each.text)} height=${NODE_HEIGHT} rx=${each.depth === 0 ? 9 : 3} />
      <text y="4" font-size="11">${each.text}</text>
    </g>`;
  };
  const height = Math.max(...placed.map(y)) + NODE_HEIGHT / 2 + 2;
  const size = panelText().size(root.size);
  return html`<figure style="--set: ${css(colour)}; --on-set: ${css(inkOn(colour))}">
    <figcaption>${size}</figcaption>
    <svg class="tree" role="img" aria-label="${nodeName(naming, root.node)}, ${size}" style="width: ${(width + 4) / 14}em" viewBox="-2 0 ${width + 4} ${height}">${edges}${placed.map(shape)}</svg>
  </figure>`;
}
