// How the page speaks while a graph is open: of vertices by their names, where it would speak of cells by their places.

import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Language } from './language.ts';

/** Vertices go by their places, from 0. */
export interface Vertices {
  vertexName(vertex: number): string | undefined;
  findVertex(name: string): number | undefined;
}

const source = signal<ReadonlySignal<Vertices | undefined> | undefined>(undefined);

/** Like the language, this holds for the whole page. */
export function speakOf(open: ReadonlySignal<Vertices | undefined>): void {
  source.value = open;
}

/** Nothing while a grid is open. */
export const openGraph = (): Vertices | undefined => source.value?.value;

/** The Korean words of each pair end alike, so the particles after them stay right. */
const TWINS: Record<string, string> = {
  cell: 'vertex',
  cells: 'vertices',
  Cell: 'Vertex',
  grid: 'graph',
  칸: '정점',
  격자: '그래프',
};

const inGraphTerms = (text: string): string =>
  text.replace(/\u2068.*?\u2069|빈칸|\b(?:[Cc]ell|cells|grid)\b|칸|격자/g, (word) => TWINS[word] ?? word);

function reworded(message: unknown): unknown {
  if (typeof message === 'string') return inGraphTerms(message);
  if (typeof message === 'function') return (...values: unknown[]) => reworded(message(...values));
  if (typeof message !== 'object' || message === null) return message;
  if (Array.isArray(message)) return message.map(reworded);
  return Object.fromEntries(Object.entries(message).map(([key, each]) => [key, reworded(each)]));
}

/** For a table whose every “cell” and “grid” means those of what is open, and so is as true of a graph. */
export function aboutWhatIsOpen<Table>(tableOf: (wanted?: Language) => Table): (wanted?: Language) => Table {
  const twins = new Map<Table, Table>();
  return (wanted) => {
    const table = tableOf(wanted);
    if (!openGraph()) return table;
    const twin = twins.get(table) ?? (reworded(table) as Table);
    twins.set(table, twin);
    return twin;
  };
}
