// What the rest of the page is told of the program: its player, its link, and its record for an export.

import type { ReadonlySignal } from '@preact/signals-core';
import type { Lifetime } from '../../engine/index.ts';
import type { OpenProgram, ProgramFilm, ProgramKeys } from '../../model/program.ts';
import { recordedKeys, stageKey } from './link.ts';
import { panelsAsText, stageCaption } from './panel-words.ts';
import type { CodeFeatureParts } from './parts.ts';
import { endingOf, sentenceAt } from './sentences.ts';
import { stepText } from './step-text.ts';

function filmOf(parts: CodeFeatureParts, lifetime: Lifetime): ProgramFilm | undefined {
  const { playhead, host } = parts;
  const record = playhead.record.value?.keepFor(lifetime);
  const isByLine = playhead.isByLine.value;
  const table = playhead.table.value;
  const ending = endingOf(parts);
  if (!record) return undefined;
  return {
    code: record.run?.source.trimEnd().split('\n') ?? [''],
    stepRule: isByLine ? stepText().byLine : stepText().byChange,
    hidesAnswer: host.workspace.view.hidesAnswer(),
    frameAt(step, room) {
      const position = record.positionOf(step, isByLine);
      const moment = record.replay.moment(position, { table, room, node: undefined });
      return {
        picture: moment.picture,
        caption: [record.overview.tables[table ?? -1]?.name, stageCaption(record, moment.picture, table)]
          .join(' ')
          .trim(),
        sentence: sentenceAt(record, position, moment.step, ending),
        line: moment.step?.line,
        panels: panelsAsText(record, moment),
      };
    },
  };
}

export function openProgram(parts: CodeFeatureParts, texts: ReadonlySignal<ProgramKeys>): OpenProgram {
  const { host, playhead, watcher, rival, problem } = parts;
  return {
    player: playhead.player,
    get total() {
      return playhead.total;
    },
    get isByLine() {
      return playhead.isByLine.value;
    },
    set isByLine(isByLine) {
      playhead.setStride(isByLine);
    },
    get flagged() {
      const record = playhead.record.value;
      const cause = host.workspace.view.hidesAnswer() ? undefined : record?.overview.cause;
      return cause && record?.stepOf(cause, playhead.isByLine.value);
    },
    get rivalFirstIndex() {
      return rival.isShown ? (rival.numbering.value?.first ?? 1) : undefined;
    },
    get keys() {
      const step = playhead.record.value ? playhead.player.position.value : (playhead.wantedStep ?? 0);
      return {
        ...texts.value,
        against: problem.packed.value,
        step: Number.isFinite(step) ? String(step) : 'end',
        stride: playhead.isByLine.value ? 'line' : undefined,
        stage: stageKey(watcher.corrections.value.stage),
      };
    },
    get isBusy() {
      return watcher.isBusy.value;
    },
    async keysWithRecord() {
      return { ...this.keys, ...(await recordedKeys(parts)) };
    },
    film: (lifetime) => filmOf(parts, lifetime),
    zoom: playhead.zoom,
    moveCursor: (down, right) => playhead.moveCursor(down, right),
    deselect() {
      const wasSelected = playhead.selected.value !== undefined;
      playhead.selected.value = undefined;
      return wasSelected;
    },
  };
}
