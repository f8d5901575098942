// A user's own program, while it has the screen. The feature that runs it says what there is to show.

import type { Lifetime, StagePicture } from '../engine/index.ts';
import type { Player } from './player.ts';

/** Its id among a link's methods. */
export const OWN_METHOD = 'your-code';

/** One step of a record, as plain data. */
export interface ProgramFrame {
  picture: StagePicture;
  /** What the picture is of. */
  caption: string;
  sentence: string;
  /** From 1. */
  line: number | undefined;
  /** The variables and the containers, as text. */
  panels: { title: string; lines: string[] }[];
}

/** A record for an export, which neither moves the screen nor follows it. */
export interface ProgramFilm {
  code: string[];
  /** A sentence that says what counts as a step. */
  stepRule: string;
  hidesAnswer: boolean;
  /** `room` is the most rows and columns to show. */
  frameAt(step: number, room: [rows: number, cols: number]): ProgramFrame;
}

/** What a link holds of it. */
export type ProgramKeys = Partial<
  Record<'code' | 'against' | 'input' | 'expected' | 'step' | 'stride' | 'stage', string | undefined>
>;

/** What it takes besides to show the program as it is now, without running it. */
export type RecordedKeys = ProgramKeys &
  Partial<Record<'record' | 'table' | 'judge' | 'problem' | 'grid', string | undefined>>;

export interface OpenProgram {
  readonly player: Player;
  /** The number of its last step, or 0 while there is no record. */
  readonly total: number;
  /** Whether every line and test is a step, and not only each change. */
  isByLine: boolean;
  /** The step of the first value that ends up wrong. */
  readonly flagged: number | undefined;
  /** While the open session is shown beside it: what the program calls the first row and column. */
  readonly rivalFirstIndex: number | undefined;
  readonly keys: ProgramKeys;
  /** Whether it is being run, or its record is being read. */
  readonly isBusy: boolean;
  keysWithRecord(): Promise<RecordedKeys>;
  /** The record lasts until `lifetime` ends. */
  film(lifetime: Lifetime): ProgramFilm | undefined;
  /** With no factor, shows as much as there is room for. */
  zoom(factor?: number): void;
  /** Moves the chosen place by so many rows and columns. */
  moveCursor(down: number, right: number): void;
  /** Lets go of the chosen place. False if there is none. */
  deselect(): boolean;
}
