// Where the user is in a record, and how it is looked at.

import { batch, computed, signal } from '@preact/signals-core';
import { Lifetime } from '../../engine/index.ts';
import type { Clock } from '../../model/clock.ts';
import { Player } from '../../model/player.ts';
import type { ShownRecord } from './record.ts';

const FEWEST_CELLS_ACROSS = 4;

export class Playhead {
  readonly record = signal<ShownRecord | undefined>(undefined);
  readonly player: Player;
  readonly isByLine = signal(false);
  /** The place of the table that is on the stage. */
  readonly table = signal<number | undefined>(undefined);
  /** The node that was clicked. */
  readonly selected = signal<number | undefined>(undefined);
  /** The most rows and columns that the canvas has room for. */
  readonly room = signal<[number, number]>([40, 40]);
  /** Zoomed in, the most that are shown. */
  readonly across = signal(Number.POSITIVE_INFINITY);
  readonly position = computed(
    () => this.record.value?.positionOf(this.player.position.value, this.isByLine.value) ?? 0,
  );
  readonly moment = computed(() => {
    const [rows, cols] = this.room.value;
    const across = this.across.value;
    const room: [number, number] = [Math.min(rows, across), Math.min(cols, across)];
    return this.record.value?.replay.moment(this.position.value, {
      table: this.table.value,
      room,
      node: this.selected.value,
    });
  });
  /** The step for the next record to open at, as a link gives it. */
  wantedStep: number | undefined;
  /** The name of the table for it to show. */
  wantedTable: string | undefined;
  /** Going to a test changes the stride only for that record. */
  #wantsLines = false;
  #lifetime = new Lifetime();

  constructor(clock: Clock) {
    this.player = new Player(() => ({ lanes: [], reach: this.total, total: this.total }), clock);
  }

  get total(): number {
    return this.record.value?.total(this.isByLine.value) ?? 0;
  }

  /** It opens at what has gone wrong. Another record of the same run opens where the last was. */
  show(record: ShownRecord | undefined): void {
    const old = this.record.peek();
    const position = this.position.peek();
    const name = old?.overview.tables[this.table.peek() ?? -1]?.name;
    const ending = this.#lifetime;
    this.#lifetime = new Lifetime();
    batch(() => {
      this.player.pause();
      this.record.value = record?.keepFor(this.#lifetime);
      this.player.position.value = 0;
      if (!record) return;
      const { tables, mainTable, cause, end } = record.overview;
      const isSameRun = old?.run && old.run.source === record.run?.source && old.run.input === record.run.input;
      const sameTable = tables.findIndex((table) => table.name === name && table.isOverlay);
      const isNews = cause !== undefined && cause !== (isSameRun && old.overview.cause);
      const wantedTable = tables.findIndex((table) => table.name === this.wantedTable && table.isOverlay);
      this.table.value = wantedTable >= 0 ? wantedTable : sameTable < 0 || isNews ? mainTable : sameTable;
      this.selected.value = undefined;
      if (!isSameRun) this.across.value = Number.POSITIVE_INFINITY;
      if (!isSameRun) this.isByLine.value = this.#wantsLines || (record.total(false) === 1 && record.run !== undefined);
      if (this.wantedStep !== undefined) this.player.seek(this.wantedStep);
      else if (isNews && record.run) this.goTo(cause);
      else if (isSameRun) this.player.seek(record.stepOf(position, this.isByLine.value));
      else if (record.run?.recorded.execution.ending === 'error' || !record.run) this.goTo(end);
      this.wantedStep = undefined;
      this.wantedTable = undefined;
    });
    ending.end();
  }

  /** A test is a step only by line, so going to one changes the stride. */
  readonly goTo = (position: number): void => {
    const record = this.record.value;
    if (!record) return;
    batch(() => {
      if (record.positionOf(record.stepOf(position, false), false) !== position) this.isByLine.value = true;
      this.player.jump(record.stepOf(position, this.isByLine.value));
    });
  };

  setStride(isByLine: boolean): void {
    const position = this.position.value;
    this.#wantsLines = isByLine;
    batch(() => {
      this.isByLine.value = isByLine;
      this.player.jump(this.record.value?.stepOf(position, isByLine) ?? 0);
    });
  }

  runToLine(line: number): void {
    const position = this.record.value?.replay.nextOnLine(line, this.position.value);
    if (position !== undefined) this.goTo(position);
  }

  readonly zoom = (factor?: number): void => {
    const picture = this.moment.value?.picture;
    const shown = picture?.kind === 'array' ? Math.sqrt(6 * picture.sides[1]) : Math.max(...(picture?.sides ?? [0]));
    const across = factor ? Math.max(FEWEST_CELLS_ACROSS, Math.round(shown / factor)) : Number.POSITIVE_INFINITY;
    this.across.value = across >= Math.max(...this.room.value) ? Number.POSITIVE_INFINITY : across;
  };

  moveCursor(down: number, right: number): void {
    const picture = this.moment.value?.picture;
    const tiles = picture?.layers[0]?.tiles ?? [];
    const from = tiles.findIndex(({ node }) => node === this.selected.value);
    const across = picture?.kind === 'grid' ? picture.sides[1] : 1;
    const to = from < 0 ? (tiles.find(({ isCurrent }) => isCurrent) ?? tiles[0]) : tiles[from + down * across + right];
    this.selected.value = to?.node ?? this.selected.value;
  }
}
