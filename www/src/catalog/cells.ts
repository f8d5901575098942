// What a problem's cells are, where their values are no heights to show, and the words for that.

import type { Cell, Grid } from '../engine/index.ts';
import { plural } from '../i18n/format.ts';
import { messages } from '../i18n/language.ts';
import { infoOf, type ProblemId } from './index.ts';

export type CellKind = 'open' | 'wall' | 'source';

/** Whether a problem's values only tell kinds of cell apart. */
export const isMap = (problem: ProblemId): boolean =>
  ['maze', 'walls', 'sources'].includes(infoOf(problem)?.layout ?? '');

/** Whether its values make a landscape, which can be seen in relief. */
export const hasHeights = (problem: ProblemId): boolean => ['heights', 'flood'].includes(infoOf(problem)?.layout ?? '');

export const hasSources = (problem: ProblemId): boolean => infoOf(problem)?.layout === 'sources';

export const hasBreakableWalls = (problem: ProblemId): boolean => infoOf(problem)?.layout === 'walls';

/** Whether a problem's list raises cells out of a sea, in which the others stay. */
export const isAdditions = (problem: ProblemId): boolean => infoOf(problem)?.layout === 'additions';

/** A cell of a map, as its problem sees it. */
export function kindOf(problem: ProblemId, grid: Grid, cell: Cell): CellKind {
  const value = grid.height(cell);
  if (value === 0) return 'open';
  return value !== undefined && hasSources(problem) ? 'source' : 'wall';
}

export const cellText = messages(
  {
    source: 'source',
    enteredWall: 'visited wall',
    brokenWall: 'broken wall',
    routeSoFar: 'route so far',
    shaded: (role: string) => `${role}, lighter for larger values`,
    neverAdded: 'sea, never added',
    land: 'land',

    layers: 'Layers',
    layerOfCell: 'The cell’s layer',
    layer: (layer: number) => `layer ${layer}`,
    wallsBroken: (count: number) => (count === 0 ? 'no wall broken' : `${plural(count, 'wall')} broken`),
    allLayers: (count: number) => `all ${count} layers`,
    firstArrivals: 'fewest moves in any layer',
    sideBySide: 'Layers side by side',
    fromLayerBefore: 'from the layer before',
    asOne: 'Layers merged',
    whereNotAllFit: 'When not all layers fit',
    fromLayer: (layer: number) => `From layer ${layer}`,
  },
  {
    source: '시작점',
    enteredWall: '방문한 벽',
    brokenWall: '부순 벽',
    routeSoFar: '지금까지의 경로',
    shaded: (role) => `${role} (밝을수록 큰 값)`,
    neverAdded: '끝까지 바다인 칸',
    land: '땅',

    layers: '레이어',
    layerOfCell: '칸의 레이어',
    layer: (layer) => `레이어 ${layer}`,
    wallsBroken: (count) => (count === 0 ? '부순 벽 없음' : `부순 벽 ${count}개`),
    allLayers: (count) => `레이어 ${count}개 전체`,
    firstArrivals: '가장 적은 이동 횟수',
    sideBySide: '레이어 나란히',
    fromLayerBefore: '앞 레이어에서 옴',
    asOne: '레이어 겹쳐서',
    whereNotAllFit: '다 들어가지 않을 때',
    fromLayer: (layer) => `레이어 ${layer}부터`,
  },
);
