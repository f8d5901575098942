import { signal } from '@preact/signals-core';
import type { ProblemInfo } from '../../engine/index.ts';

/** What the core says of the problems on graphs. It is empty until they have been fetched. */
export const problemsOnGraphs = signal<ProblemInfo[]>([]);
