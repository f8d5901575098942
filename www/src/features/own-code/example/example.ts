// The front page's program: a search of a maze that takes from the wrong end of its queue, and its record.
// `tests/unit/example.test.ts` holds the record to what the recorder gives, and writes it anew with `-u`.

import { Evidence, type Lifetime, read, Witness } from '../../../engine/index.ts';
import { OWN_METHOD } from '../../../model/program.ts';
import { deflate } from '../../../persistence/deflate.ts';
import type { Keys } from '../../../persistence/fragment.ts';
import { readRecord } from '../kept-record.ts';
import { ShownRecord } from '../record.ts';
import input from './maze.in?raw';
import source from './maze.py?raw';
import json from './maze.record?raw';

export const JUDGE = 'boj-2178';

/** With its first wrong value marked, as the code screen marks it. Nothing is run. */
export function exampleRecord(lifetime: Lifetime): ShownRecord {
  const { recorded, practice } = readRecord(json);
  const { execution, numbers = new Int32Array() } = recorded;
  const witnessOn = (text: string): Witness =>
    lifetime.own(Witness.ofSolver(JUDGE, lifetime.own(read(JUDGE, text).grid)));
  const evidence = lifetime.own(new Evidence());
  for (const run of practice) evidence.add(run.recorded.execution, run.recorded.numbers, witnessOn(run.input));
  const replay = evidence.explain(execution, numbers, execution.output ?? '', witnessOn(input), {});
  return new ShownRecord(replay, { source, input, isCall: false, recorded }).keepFor(lifetime);
}

/** Opens it on the code screen, at that value. */
export async function exampleKeys(): Promise<Keys> {
  const pack = (text: string): Promise<string | undefined> => deflate(new Blob([text]), Number.POSITIVE_INFINITY);
  return {
    judge: JUDGE,
    method: OWN_METHOD,
    code: await pack(source),
    input: await pack(input),
    record: await pack(json),
  };
}
