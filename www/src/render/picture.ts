import type { ProblemId } from '../catalog/index.ts';
import { hasRouteSoFar } from '../catalog/notation.ts';
import {
  type Cell,
  type Exhibit,
  type Frame,
  type Grid,
  isCell,
  isWithin,
  type Node,
  type Notation,
  type Run,
} from '../engine/index.ts';
import { type Focus, focusOf } from '../model/focus.ts';
import type { Lane } from '../model/lane.ts';
import type { FocusMark, Mark } from '../model/marks.ts';
import type { Angles, Camera, Layering } from '../model/view.ts';
import type { Workspace } from '../model/workspace.ts';
import { type ThemeName, themeName } from '../ui/theme.ts';

/** All that a renderer is told about one lane at one step. */
export interface Picture {
  scene: Run | Exhibit;
  /** The step of a still of the whole grid, which is drawn in place of the scene. */
  still?: number | undefined;
  problem: ProblemId;
  grid: Grid;
  /** What the method's numbers and arrows mean; none for a proof that is no search. */
  notation: Notation | undefined;
  /** What the first row and column are called, if not 1: beside a user's program, what that calls them. */
  firstIndex?: number | undefined;
  hasEnds: boolean;
  focus: Focus;
  camera: Camera;
  angles: Angles;
  layering: Layering;
  theme: ThemeName;
  /** As an activity gives it. */
  turnsFrom?: number[][] | undefined;
  pointed?: Node | undefined;
  selected?: Cell | undefined;
  /** The layer that it was chosen in. */
  selectedLayer?: number | undefined;
  /** A cell whose chain of parents is drawn. */
  chain?: Cell | undefined;
  /** Leaves a box in each cell for the method's number, for a handout. */
  isBlank?: boolean;
  /** Every cell must be seen, as on paper, which cannot be turned. */
  hidesNothing?: boolean;
  /** Drawing adds to this each kind of mark that it makes, for the legend. */
  marks?: Set<Mark>;
}

export function noteMarks({ marks }: Picture, ...drawn: (Mark | false | undefined)[]): void {
  for (const mark of drawn) if (mark) marks?.add(mark);
}

/** Notes the outlines of the step's cells, unless they lie outside the part of the grid that is in view. */
export function noteFocus(picture: Picture, outlined: FocusMark[], [first, last]: [Cell, Cell]): void {
  const isInView = (node: Node | undefined): boolean => !isCell(node) || isWithin(node, first, last);
  noteMarks(picture, ...outlined.filter((mark) => isInView(picture.focus[mark])));
}

export function noteFrame(picture: Picture, { contents }: Frame): void {
  noteMarks(picture, ...contents.roles, ...contents.details);
}

/** A lane of the open session, or the proof in its place, as it is on screen. */
export function pictureOf(workspace: Workspace, lane: Lane): Picture {
  const { view } = workspace;
  const { problem, grid, hasEnds } = workspace.session;
  const exhibit = view.activity.value?.exhibit?.();
  return {
    scene: exhibit ?? lane.run,
    problem,
    grid,
    notation: exhibit ? exhibit.notation() : lane.notation,
    firstIndex: workspace.program.value?.rivalFirstIndex,
    hasEnds,
    focus: view.activity.value?.focus?.() ?? focusOf(workspace.player.stateOf(lane).step),
    camera: view.camera.value,
    angles: view.angles.value,
    layering: view.layeringInForce,
    theme: themeName(),
    turnsFrom: view.activity.value?.turnsFrom?.(),
  };
}

/** How many layers a picture shows apart. */
export const layersApart = ({ scene, layering }: Picture): number => (layering === 'merged' ? 1 : scene.layers);

/** The cell to which the route so far is drawn, where cells are too small for arrows. */
export const routeEnd = ({ notation, focus: { current } }: Picture): Cell | undefined =>
  hasRouteSoFar(notation) && isCell(current) ? current : undefined;
