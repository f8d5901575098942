// What the stage and the panels are called, on screen and in exports.

import type { ProgramMoment, StagePicture, Table, TablePanel } from '../../engine/index.ts';
import type { ProgramFrame } from '../../model/program.ts';
import type { ShownRecord } from './record.ts';
import { quoted } from './sentences.ts';
import { watchText } from './watch-text.ts';

/** It follows the name of the table that is shown, if one is. */
export function stageCaption({ overview, run }: ShownRecord, picture: StagePicture, table: number | undefined): string {
  const t = watchText();
  const { stage, kind, tables } = overview;
  if (!stage || !run) return '';
  const [layer] = picture.layers;
  const hasSymbols = kind !== 'grid' || layer?.tiles.some(({ symbol }) => symbol);
  const isItself = tables[table ?? -1]?.name === stage.name;
  const [nodes, layers] = picture.whole;
  const shown = layer?.tiles.length ?? 0;
  const what = kind === 'array' || !hasSymbols ? 'keys' : kind;
  return [
    what === 'keys' && isItself ? '' : t.stages[what](quoted(stage.name), table !== undefined),
    shown < nodes ? t.part(shown, nodes) : '',
    picture.layers.length < layers ? t.someLayers(picture.layers.length, layers) : '',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What follows a table's name. */
export function panelTitle({ holds }: Table, panel: TablePanel | undefined): string {
  const t = watchText();
  // Its order is not known until there is one.
  if (holds === 'heap' && !panel) return t.someHeap;
  return holds === 'heap' && panel?.isInArrayOrder ? t.heapAsArray : t.holdings[holds];
}

export function panelsAsText({ overview }: ShownRecord, { variables, panels }: ProgramMoment): ProgramFrame['panels'] {
  const t = watchText();
  const asText = (panel: TablePanel): ProgramFrame['panels'] => {
    const table = overview.tables[panel.table];
    const { items, rows, forest, len } = panel;
    const lines = [
      ...items.map(({ value }) => value),
      ...(items.length > 0 && len > items.length ? ['…'] : []),
      ...forest.flatMap(({ name, parent }) => (parent === undefined ? [] : [`${name}→${forest[parent]?.name}`])),
      ...rows.flatMap(({ name, entries }) =>
        name
          ? [`${name}:  ${entries.map(([{ value }]) => value).join(' ')}`]
          : entries.map(([entry]) => `${entry.name}:${entry.value}`),
      ),
    ];
    const title = table?.holds === 'calls' ? t.callStack : `${table?.name}${table ? panelTitle(table, panel) : ''}`;
    return [{ title, lines: lines.length > 0 ? lines : [t.empty] }];
  };
  const own = variables.map(({ name, value }) => `${name}=${value}`);
  return [...(own.length > 0 ? [{ title: t.variables, lines: own }] : []), ...panels.flatMap(asText)];
}
