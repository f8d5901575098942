// A prepared problem, and the value of the `against` key that carries it. docs/links.md defines it.

import type { SampleCase } from '../../../engine/index.ts';
import { deflate, inflate } from '../../../persistence/deflate.ts';
import { LONGEST_PROGRAM } from '../program.ts';

const VERSION = 1;
export const MOST_SAMPLES = 20;
export const LONGEST_SAMPLE = 50_000;
export const LONGEST_NAME = 80;
/** JSON may spend six bytes on a character. */
const MOST_BYTES = 6 * (2 * LONGEST_PROGRAM + 2 * MOST_SAMPLES * LONGEST_SAMPLE);

export interface ProblemContents {
  name: string;
  accepted: string;
  samples: SampleCase[];
  /** A shape or a generator that the user has written. With none, the shape is inferred. */
  shape: string | undefined;
}

export const NO_PROBLEM: ProblemContents = { name: '', accepted: '', samples: [], shape: undefined };

export const packProblem = (contents: ProblemContents): Promise<string | undefined> =>
  deflate(new Blob([JSON.stringify({ version: VERSION, ...contents })]), Number.POSITIVE_INFINITY);

function text(value: unknown, longest: number): string {
  if (typeof value !== 'string' || value.length > longest) throw new RangeError('It is no problem.');
  return value;
}

/** Throws if it is damaged, or of a later version. */
export async function unpackProblem(packed: string): Promise<ProblemContents> {
  const json = await inflate(packed, MOST_BYTES, false);
  const { version, name, accepted, samples, shape } = JSON.parse(json) as Record<string, unknown>;
  if (version !== VERSION || !Array.isArray(samples) || samples.length > MOST_SAMPLES)
    throw new RangeError('It is no problem.');
  return {
    name: text(name, LONGEST_NAME),
    accepted: text(accepted, LONGEST_PROGRAM),
    samples: (samples as SampleCase[]).map(({ input, output }) => ({
      input: text(input, LONGEST_SAMPLE),
      output: text(output, LONGEST_SAMPLE),
    })),
    shape: shape === undefined ? undefined : text(shape, LONGEST_PROGRAM),
  };
}
