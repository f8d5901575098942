// The key under a graph.

import { graphText } from '../catalog/graphs/text.ts';
import { searchOf } from '../catalog/graphs/traversal.ts';
import type { Search } from '../catalog/graphs/traversal-text.ts';
import { infoOf, type ProblemId } from '../catalog/index.ts';
import { labelLegend, notationText, roleLegend } from '../catalog/notation.ts';
import type { Claim, Notation, Role } from '../engine/index.ts';
import type { Theme } from '../model/palette.ts';
import { SHAPES, type Shape } from '../model/shapes.ts';
import { mix } from '../ui/colour.ts';
import type { KeyItem, Swatch } from './swatch.ts';

const line = (colour: number, shape: Shape = SHAPES.edge): Swatch => ({ fill: [], mark: [shape, colour, colour] });

/** What the edges of each role stand for. */
type EdgeNames = Partial<Record<'frontier' | 'settled' | 'dead-end' | 'travelled', string>>;

function namesOfSearch(search: Search): EdgeNames {
  const t = graphText();
  if (search === 'kahn') return { 'dead-end': t.takenAway, travelled: t.anyCycle };
  if (search === 'colours') return { frontier: t.ofOpenCalls, settled: t.ofEndedCall, travelled: t.anyCycle };
  return { frontier: search === 'calls' ? t.ofOpenCalls : t.toWaiting, settled: t.fromParent };
}

function namesOfEdges(problem: ProblemId, notation: Notation, claim: Claim | undefined): EdgeNames {
  const t = graphText();
  const layout = infoOf(problem)?.layout;
  const search = searchOf(notation);
  if (search) return namesOfSearch(search);
  if (claim?.kind === 'order') return {};
  if (claim?.kind === 'no-order') return { travelled: t.anyCycle };
  if (claim?.kind === 'search-tree') return { settled: t.inTree };
  const settled = layout === 'pairs' ? t.joining : layout === 'undirected' ? t.inTree : t.byPrev;
  if (claim) return claim.kind === 'cycle' ? { travelled: t.cycle } : { settled };
  if (layout === 'pairs') return {};
  if (notation.sets) return { settled, 'dead-end': t.passedOver };
  if (notation.overwritesEdges) return { frontier: t.tentative, settled, 'dead-end': t.overwritten };
  return notation.order
    ? { frontier: t.tentative, settled }
    : { frontier: t.newer, settled: t.earlier, travelled: t.cycle };
}

/** For a method, or with a `claim` for a proof. */
export function itemsOfGraph(
  problem: ProblemId,
  theme: Theme,
  notation: Notation,
  isCompared: boolean,
  claim?: Claim,
): KeyItem[] {
  const t = graphText();
  const discs: Partial<Record<Role, Swatch>> = {
    frontier: { fill: [theme.frontierWash], border: theme.frontier, form: 'round' },
    settled: { fill: [theme.visited], form: 'round' },
    repeated: { fill: theme.repeated.slice(0, 1), form: 'round' },
    member: { fill: theme.landSets.slice(0, 3), form: 'round' },
  };
  const edges = namesOfEdges(problem, notation, claim);
  const isForest = infoOf(problem)?.layout === 'pairs' && !claim;
  const faint = mix(theme.paper, theme.ink, 0.25);
  return [
    [
      'untouched',
      notation.sets && !claim && notationText().alone,
      { fill: [theme.open], border: faint, form: 'round' },
    ],
    ...notation.roles.flatMap(([role]): KeyItem[] => {
      const disc = discs[role];
      return disc ? [[role, roleLegend(notation, role, isCompared), disc]] : [];
    }),
    ['badge', labelLegend(problem, notation), { fill: [theme.ink], mark: [SHAPES.number, theme.paper] }],
    [
      'infinity',
      notation.label === 'value' && t.notReached,
      { fill: [], border: faint, mark: [SHAPES.infinity, theme.ink] },
    ],
    ['edge-frontier', edges.frontier, line(theme.frontier, SHAPES.dashedEdge)],
    // Green means one thing, so compared methods use the name that is true of both.
    ['edge-settled', edges.settled && (isCompared ? t.inTree : edges.settled), line(theme.treeEdge)],
    ['edge-dead-end', edges['dead-end'], line(theme.muted, SHAPES.dottedEdge)],
    ['edge-travelled', edges.travelled, line(theme.mistakenEdge)],
    ['arrow', isForest && notationText().arrows[notation.arrows], line(theme.muted, SHAPES.arrow)],
    ['lit-arrow', isForest && t.path, line(theme.frontier, SHAPES.arrow)],
    [
      'edge-in-hand',
      !isForest && !claim && t.inHand,
      { ...line(theme.ink, SHAPES.thinEdge), fill: [faint], form: 'line' },
    ],
  ];
}
