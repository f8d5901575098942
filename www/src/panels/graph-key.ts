// The key under a graph.

import { graphText } from '../catalog/graphs/text.ts';
import { searchOf } from '../catalog/graphs/traversal.ts';
import type { Search } from '../catalog/graphs/traversal-text.ts';
import { infoOf, type ProblemId } from '../catalog/index.ts';
import { labelName, roleName } from '../catalog/notation.ts';
import { terms } from '../catalog/terms.ts';
import type { Claim, Notation, Role } from '../engine/index.ts';
import type { Theme } from '../model/palette.ts';
import { SHAPES, type Shape } from '../model/shapes.ts';
import type { Swatch } from './swatch.ts';

type Item = [name: string | undefined, swatch?: Swatch];

const line = (colour: number, shape: Shape = SHAPES.edge): Swatch => ({ fill: [], mark: [shape, colour, colour] });

function itemsOfSearch(search: Search, theme: Theme): Item[] {
  const t = graphText();
  const dashed = line(theme.frontier, SHAPES.dashedEdge);
  const cycle: Item = [t.anyCycle, line(theme.mistakenEdge)];
  if (search === 'kahn') return [[t.takenAway, line(theme.muted, SHAPES.dottedEdge)], cycle];
  if (search === 'colours') return [[t.ofOpenCalls, dashed], [t.ofEndedCall, line(theme.treeEdge)], cycle];
  return [
    [search === 'calls' ? t.ofOpenCalls : t.toWaiting, dashed],
    [t.fromParent, line(theme.treeEdge)],
  ];
}

function itemsOfEdges(problem: ProblemId, theme: Theme, notation: Notation, claim: Claim | undefined): Item[] {
  const t = graphText();
  const layout = infoOf(problem)?.layout;
  const search = searchOf(notation);
  if (search) return itemsOfSearch(search, theme);
  if (claim?.kind === 'order') return [];
  if (claim?.kind === 'no-order') return [[t.anyCycle, line(theme.mistakenEdge)]];
  if (claim?.kind === 'search-tree') return [[t.inTree, line(theme.treeEdge)]];
  const cycle: Item = [t.cycle, line(theme.mistakenEdge)];
  const tree: Item = [
    layout === 'pairs' ? t.joining : layout === 'undirected' ? t.inTree : t.byPrev,
    line(theme.treeEdge),
  ];
  if (claim) return [claim.kind === 'cycle' ? cycle : tree];
  if (layout === 'pairs')
    return [[t.path, line(theme.frontier)], [notation.arrows === 'set-name' ? t.toName : t.toParent]];
  if (notation.sets) return [tree, [t.passedOver, line(theme.muted, SHAPES.dottedEdge)]];
  const tentative: Item = [t.tentative, line(theme.frontier, SHAPES.dashedEdge)];
  if (notation.overwritesEdges) return [tentative, tree, [t.overwritten, line(theme.muted, SHAPES.dottedEdge)]];
  return notation.order
    ? [tentative, tree]
    : [[t.newer, line(theme.frontier, SHAPES.dashedEdge)], [t.earlier, line(theme.treeEdge)], cycle];
}

/** For a method, or with a `claim` for a proof. */
export function itemsOfGraph(problem: ProblemId, theme: Theme, notation: Notation, claim?: Claim): Item[] {
  const discs: Partial<Record<Role, Swatch>> = {
    frontier: { fill: [theme.frontierWash], border: theme.frontier, form: 'round' },
    settled: { fill: [theme.visited], form: 'round' },
    repeated: { fill: theme.repeated.slice(0, 1), form: 'round' },
    member: { fill: theme.landSets.slice(0, 3), form: 'wide' },
  };
  const label = labelName(problem, notation);
  return [
    ...notation.roles.map(([role]): Item => [roleName(notation, role), discs[role]]),
    [claim ? undefined : terms().current, { fill: [], border: theme.ink, form: 'round' }],
    ...itemsOfEdges(problem, theme, notation, claim),
    [label && graphText().badge(label)],
  ];
}
