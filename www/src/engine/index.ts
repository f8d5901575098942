// The wasm module: the only place that the page gets algorithms and parsing from.
import { referenceTypes, simd } from 'wasm-feature-detect';
import init, {
  type Cell,
  type ErrorDetail,
  type Grid,
  type Language,
  languageOf as languageOfWholeText,
  type Node,
  textOf,
} from '../../pkg/floodline.js';
import wasmUrl from '../../pkg/floodline_bg.wasm?url';

export * from '../../pkg/floodline.js';
export * from './lifetime.ts';

/** The reader's limits, known here so that a larger file or link is refused before it is unpacked. */
export const MOST_CELLS = 2 ** 24;
export const MOST_MEGABYTES = 256;
/** No program that can be checked is longer, and a large grid would take long to search. */
const LONGEST_PROGRAM = 2 ** 17;

export const languageOf = (text: string): Language | undefined => languageOfWholeText(text.slice(0, LONGEST_PROGRAM));

/** Nothing, if it cannot be opened. */
export const textOfFile = (file: Blob): Promise<string | undefined> =>
  file.arrayBuffer().then(
    (bytes) => textOf(new Uint8Array(bytes)),
    () => undefined,
  );

export async function loadEngine(): Promise<void> {
  await init({ module_or_path: wasmUrl });
}

/** Whether this browser has the newer parts of WebAssembly that the module uses. */
export const canRunEngine = async (): Promise<boolean> => (await simd()) && referenceTypes();

/** What was wrong with the user's input, if that is what `error` is about. */
export function detailOf(error: unknown): ErrorDetail | undefined {
  return error instanceof Error && 'detail' in error ? (error.detail as ErrorDetail) : undefined;
}

export const isCell = (node: Node | undefined): node is Cell => typeof node === 'object';

export const sameNode = (a: Node | undefined, b: Node | undefined): boolean =>
  isCell(a) && isCell(b) ? a.row === b.row && a.col === b.col : a !== undefined && a === b;

export interface Dimensions {
  rows: number;
  cols: number;
}

export const isWithin = ({ row, col }: Cell, first: Cell, last: Cell): boolean =>
  row >= first.row && row <= last.row && col >= first.col && col <= last.col;

export const nearestCell = ({ row, col }: Cell, { rows, cols }: Dimensions): Cell => ({
  row: Math.max(1, Math.min(row, rows)),
  col: Math.max(1, Math.min(col, cols)),
});

/** How much a grid holds: its cells, and the edges of a graph. */
export const sizeOf = ({ rows, cols, graph }: Grid): number => rows * cols + (graph?.edges ?? 0);
