// The key under a program's stage.

import type { TemplateResult } from 'lit-html';
import type { StagePicture, Table, Tile } from '../../engine/index.ts';
import { THEMES } from '../../model/palette.ts';
import { SHAPES } from '../../model/shapes.ts';
import { steadyLegend } from '../../panels/legend-view.ts';
import type { Key, Swatch } from '../../panels/swatch.ts';
import { themeName } from '../../ui/theme.ts';
import { watchText } from './watch-text.ts';

type Item = [name: string | false, swatch: Swatch, isOn: (tile: Tile) => boolean];

/** `table` is the one that is drawn. A mistake is not marked while the answer is hidden. */
export function stageLegend(picture: StagePicture, table: Table | undefined, showsMistakes: boolean): TemplateResult {
  const t = watchText().marks;
  const theme = THEMES[themeName()];
  const isForest = table?.holds === 'parents';
  const isWrong = (tile: Tile): boolean => showsMistakes && (tile.isMissed || tile.shouldBe !== undefined);
  const isPlain = (tile: Tile): boolean => !isWrong(tile) && tile.root === undefined && !tile.isWaiting;
  const shaped = (swatch: Swatch): Swatch => (picture.kind === 'graph' ? { ...swatch, form: 'round' } : swatch);
  const items: Item[] = [
    [t.wall, shaped({ fill: [theme.wall] }), (tile) => isPlain(tile) && tile.isWall && !tile.isWritten],
    [
      table !== undefined && t.written(table.name),
      shaped({ fill: [theme.visited] }),
      (tile) => isPlain(tile) && tile.isWritten,
    ],
    [isForest && t.sets, shaped({ fill: theme.landSets.slice(0, 3) }), (tile) => tile.root !== undefined],
    [
      isForest && picture.kind === 'grid' && t.parent,
      { fill: [], mark: [SHAPES.arrow, theme.ink, theme.ink] },
      (tile) => tile.parent !== undefined && tile.parent !== tile.node,
    ],
    [
      t.waiting(picture.waitingIn.join(', ')),
      shaped({ fill: [theme.frontierWash], border: theme.frontier }),
      (tile) => tile.isWaiting,
    ],
    [showsMistakes && t.wrong, shaped({ fill: [theme.mistaken], border: theme.mistakenEdge, isDashed: true }), isWrong],
    [t.current, shaped({ fill: [], border: theme.ink }), (tile) => tile.isCurrent],
    [
      t.target,
      shaped({ fill: [], border: theme.ink, isDashed: true }),
      (tile) => tile.isTarget && !tile.isCurrent && !isWrong(tile),
    ],
  ];
  const keyOf = (listed: Item[]): Key => listed.flatMap(([name, swatch]): Key => (name ? [[name, swatch]] : []));
  const drawn = items.filter(([, , isOn]) => picture.layers.some(({ tiles }) => tiles.some(isOn)));
  return steadyLegend(keyOf(drawn), keyOf(items));
}
