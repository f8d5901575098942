// Draws a picture's layers side by side: their titles, and the moves that lead from one to the next.

import { cellText } from '../../catalog/cells.ts';
import { type Cell, type Frame, isCell } from '../../engine/index.ts';
import type { Focus } from '../../model/focus.ts';
import { THEMES } from '../../model/palette.ts';
import { css } from '../../ui/colour.ts';
import type { Picture } from '../picture.ts';
import type { Point, Size } from '../renderer.ts';
import { layOut, MARGIN } from './camera.ts';
import { drawPane, type Motion } from './draw.ts';
import { along, angleBetween, Painter } from './painter.ts';
import { type Pane, type Panes, TITLE_HEIGHT } from './panes.ts';

const TITLE_SIZE = 13;
/** Keeps magnified layers apart. */
const GUTTER = 8;

/** The part of the focus that lies in a layer. A move to a layer that is out of view is drawn where it begins. */
function focusIn(layer: number | undefined, focus: Focus, { all }: Panes): Focus {
  if (layer === undefined || focus.layer === undefined) return focus;
  const isSplit = focus.otherLayer !== focus.layer && all.some((pane) => pane.layer === focus.otherLayer);
  if (layer === focus.layer) return isSplit ? { current: focus.current } : focus;
  return layer === focus.otherLayer ? { other: focus.other } : {};
}

/** Returns each pane's frame, from which the next step can be animated. `motionOf` is asked about each pane. */
export function drawPicture(
  context: CanvasRenderingContext2D,
  size: Size,
  picture: Picture,
  panes: Panes,
  motionOf: (layer: number | undefined) => Motion = () => ({}),
): Frame[] {
  const theme = THEMES[picture.theme];
  context.fillStyle = css(theme.paper);
  context.fillRect(0, 0, size.width, size.height);
  const frames = panes.all.map(({ origin, layer }) => {
    context.save();
    context.translate(...origin);
    context.beginPath();
    context.rect(
      0,
      0,
      panes.size.width - (panes.all.length > 1 && picture.camera.zoom > 1 ? GUTTER : 0),
      panes.size.height,
    );
    context.clip();
    const part = { layer, share: 1 / panes.all.length };
    const frame = drawPane(
      context,
      panes.size,
      { ...picture, focus: focusIn(layer, picture.focus, panes) },
      part,
      motionOf(layer),
    );
    context.restore();
    return frame;
  });
  if (!panes.hasTitles) return frames;
  const painter = new Painter(context, layOut(picture.camera, panes.size, picture.grid), theme);
  for (const pane of panes.all) drawTitle(painter, pane, panes.size, picture);
  if (!frames[0]?.image) drawPassages(painter, panes, frames, picture.focus);
  return frames;
}

function drawTitle(painter: Painter, { origin, layer }: Pane, size: Size, { scene, focus }: Picture): void {
  const t = cellText();
  const { theme, layout } = painter;
  const [name, meaning] =
    layer === undefined ? [t.allLayers(scene.layers), t.firstArrivals] : [t.layer(layer), t.wallsBroken(layer)];
  const whole = `${name} · ${meaning}`;
  const text = painter.widthOf(whole, TITLE_SIZE, 700) < size.width - 12 ? whole : name;
  const [x, y] = [origin[0] + size.width / 2, origin[1] + Math.max(0, layout.top - MARGIN) - TITLE_HEIGHT / 2];
  const isCurrent = layer !== undefined && layer === focus.layer;
  if (isCurrent) {
    const width = painter.widthOf(text, TITLE_SIZE, 700) + 12;
    painter.context.beginPath();
    painter.context.roundRect(x - width / 2, y - 9.5, width, 19, 5);
    painter.fill(theme.ink);
  }
  painter.text(text, [x, y + 0.5], TITLE_SIZE, isCurrent ? theme.paper : theme.ink, 700);
}

/** The step's move, and the route's, where they break a wall and so go on in the next layer. */
function drawPassages(painter: Painter, { size, all }: Panes, frames: Frame[], focus: Focus): void {
  const { theme, layout } = painter;
  const pointIn = (layer: number | undefined, cell: Cell): Point | undefined => {
    const pane = all.find((each) => layer !== undefined && each.layer === layer);
    const [x, y] = painter.at(cell);
    const isInView = pane && x >= 0 && x <= size.width && y >= 0 && y <= size.height;
    return isInView ? [pane.origin[0] + x, pane.origin[1] + y] : undefined;
  };
  const halfway = ([from, to]: [Cell, Cell]): Cell => ({ row: (from.row + to.row) / 2, col: (from.col + to.col) / 2 });
  for (const [nth, { layer }] of all.entries()) {
    const move = frames[nth]?.departure;
    if (!move || layer === undefined) continue;
    const [from, to] = [pointIn(layer, halfway(move)), pointIn(layer + 1, move[1])];
    if (from && to) drawArc(painter, from, to, [0, layout.cell * 0.5], theme.broken, theme.broken);
  }
  const { current, other, layer, otherLayer, isBlocked } = focus;
  if (!isCell(current) || !isCell(other) || layer === otherLayer) return;
  const [from, to] = [pointIn(layer, current), pointIn(otherLayer, other)];
  const clearance = layout.cell * 0.5;
  if (from && to) drawArc(painter, from, to, [clearance, clearance], theme.ink, isBlocked ? theme.paper : theme.ink);
}

/** A bowed arrow, which stops short of its two points by `gaps`. */
function drawArc(painter: Painter, from: Point, to: Point, gaps: [number, number], line: number, head: number): void {
  const { context, theme, layout } = painter;
  const angle = angleBetween(from, to);
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const bend = along(along(from, angle, length / 2), angle - Math.PI / 2, length * 0.2);
  const [tail, tip] = [along(from, angleBetween(from, bend), gaps[0]), along(to, angleBetween(to, bend), gaps[1])];
  const size = Math.max(5, Math.min(11, layout.cell * 0.17));
  context.beginPath();
  context.moveTo(...tail);
  context.quadraticCurveTo(...bend, ...tip);
  context.setLineDash([1, size * 0.6]);
  painter.stroke(theme.paper, size * 0.3 + 2.5, 0.8);
  painter.stroke(line, size * 0.3);
  context.setLineDash([]);
  painter.arrowhead(tip, angleBetween(bend, tip), size);
  painter.stroke(theme.paper, 5);
  painter.fill(head);
  painter.stroke(line, 2);
}
