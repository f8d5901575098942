// A record as JSON, as `floodline watch` writes it and a link carries it. docs/links.md defines it.

import type { Execution } from '../../engine/index.ts';
import type { Outcome } from './sandbox/python.ts';

const RECORD_VERSION = 1;

/** A recorded run on another input, which helps to tell what the program's tables mean. */
export interface PracticeRun {
  input: string;
  recorded: Outcome;
}

export interface KeptRecord {
  recorded: Outcome;
  practice: PracticeRun[];
}

type RecordJson = Execution & { version: number; numbers: number[] };

function outcomeOf({ numbers, ...execution }: RecordJson): Outcome {
  if (execution.version !== RECORD_VERSION || !Array.isArray(numbers)) throw new RangeError('It is no record.');
  return { execution, numbers: Int32Array.from(numbers) };
}

const jsonOf = ({ execution, numbers = new Int32Array() }: Outcome): object => ({
  ...execution,
  numbers: [...numbers],
});

/** Throws if it is none. */
export function readRecord(json: string): KeptRecord {
  const { practice = [], ...record } = JSON.parse(json) as RecordJson & {
    practice?: (RecordJson & { input: string })[];
  };
  return {
    recorded: outcomeOf(record),
    practice: practice.map(({ input, ...run }) => ({ input: String(input), recorded: outcomeOf(run) })),
  };
}

/** `plain` is how the program ended as it is written, which a record that was cut short does not tell. */
export function writeRecord({ recorded, practice }: KeptRecord, plain = recorded.execution): string {
  const { ending, output, prints, message, line } = plain;
  const others = practice.map(({ input, recorded: run }) => ({ input, ...jsonOf(run) }));
  return JSON.stringify({ ...jsonOf(recorded), ending, output, prints, message, line, practice: others });
}
