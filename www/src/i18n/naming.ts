// How the page speaks of an input: of a grid's cells by their places, or of a graph's vertices by their names.

import { placeName, vertexMark } from './format.ts';
import { messages } from './language.ts';

type Place = { row: number; col: number };

export type InputKind = 'grid' | 'graph';

/** The words that a message needs in order to be as true of a graph as of a grid. */
export interface Nouns {
  input: string;
  node: string;
  nodes: string;
}

/** The Korean words of each pair end alike, so the particles after them are right for both. */
export const nouns = messages<Record<InputKind, Nouns>>(
  {
    grid: { input: 'grid', node: 'cell', nodes: 'cells' },
    graph: { input: 'graph', node: 'vertex', nodes: 'vertices' },
  },
  {
    grid: { input: '격자', node: '칸', nodes: '칸' },
    graph: { input: '그래프', node: '정점', nodes: '정점' },
  },
);

export interface Naming {
  kind: InputKind;
  /** In the current language. */
  readonly nouns: Nouns;
  /** A cell or vertex as a sentence writes it. */
  nameOf(node: Place): string;
  /** The same with nothing round it, for where there is little room. */
  shortNameOf(node: Place): string;
  findVertex(name: string): Place | undefined;
}

export const GRID_NAMING: Naming = {
  kind: 'grid',
  get nouns() {
    return nouns().grid;
  },
  nameOf: placeName,
  shortNameOf: ({ row, col }) => `${row},${col}`,
  findVertex: () => undefined,
};

/** A graph's vertices, by their places from 0. */
interface Vertices {
  vertexName(vertex: number): string | undefined;
  findVertex(name: string): number | undefined;
}

/** Steps give a graph's vertices as the columns of one row. */
export function graphNaming(vertices: Vertices): Naming {
  const shortNameOf = ({ col }: Place): string => vertices.vertexName(col - 1) ?? '';
  return {
    kind: 'graph',
    get nouns() {
      return nouns().graph;
    },
    nameOf: (node) => vertexMark(shortNameOf(node)),
    shortNameOf,
    findVertex(name) {
      const vertex = vertices.findVertex(name);
      return vertex === undefined ? undefined : { row: 1, col: vertex + 1 };
    },
  };
}
