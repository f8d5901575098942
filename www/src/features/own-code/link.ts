// A program, its input and perhaps its record, as the keys of a link.

import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Form, StageChoice } from '../../engine/index.ts';
import type { ProgramKeys, RecordedKeys } from '../../model/program.ts';
import { deflate, inflate } from '../../persistence/deflate.ts';
import type { Keys } from '../../persistence/fragment.ts';
import { type ProblemContents, unpackProblem } from './against/format.ts';
import { LONGEST_INPUT, type ProgramInput } from './input.ts';
import { type KeptRecord, readRecord, writeRecord } from './kept-record.ts';
import type { CodeFeatureParts } from './parts.ts';
import { LONGEST_PROGRAM, type Program } from './program.ts';

/** A longer input stays in this browser, and the link has an empty one. */
const LONGEST_PACKED_INPUT = 200_000;
const LONGEST_RECORD = 150_000_000;
const FORMS: Form[] = ['cells', 'neighbours', 'edges', 'matrix', 'keys'];

export interface LinkedProgram {
  source: string;
  /** A link of a release that had no input box has only its grid. */
  input: string | undefined;
  expected: string;
  stage: StageChoice | undefined;
  record: KeptRecord | undefined;
  problem: { contents: ProblemContents; packed: string } | undefined;
}

const pack = (text: string, longest = Number.POSITIVE_INFINITY): Promise<string | undefined> =>
  deflate(new Blob([text]), longest);

/** A character takes at most three bytes for each of its UTF-16 units. */
async function unpack(packed: string | undefined, longest: number): Promise<string | undefined> {
  const text = packed === undefined ? undefined : await inflate(packed, 3 * longest, false);
  if (text && text.length > longest) throw new RangeError('It is too long.');
  return text;
}

/** They follow the editor and the input box. */
export function packedTexts(program: Program, input: ProgramInput): ReadonlySignal<ProgramKeys> {
  const keys = signal<ProgramKeys>({});
  let turns = 0;
  effect(() => {
    const source = program.source.value;
    const expected = input.expected.value;
    const turn = ++turns;
    const packing = [pack(source), pack(input.text.value, LONGEST_PACKED_INPUT), pack(''), pack(expected)] as const;
    void Promise.all(packing).then(([code, text, empty, output]) => {
      if (turn === turns)
        keys.value = source.trim() ? { code, input: text ?? empty, expected: expected ? output : undefined } : {};
    });
  });
  return keys;
}

export const stageKey = (stage: StageChoice | undefined): string | undefined =>
  stage && `${stage.form},${encodeURIComponent(stage.name)}`;

/** The program as it is on screen, whatever its length. A record of other code or another input is left out. */
export async function recordedKeys({
  program,
  input,
  playhead,
  watcher,
  verdicts,
  authority,
  rival,
}: CodeFeatureParts): Promise<RecordedKeys> {
  const source = program.source.value;
  const text = input.text.value;
  const expected = input.expected.value;
  const { run, overview } = playhead.record.value ?? {};
  const isCurrent = run?.source === source && run.input === text;
  // Only a wrong output is explained, so only that needs the other runs.
  const plain = watcher.result.value?.execution;
  const practice = authority.value?.accepts(plain?.output ?? '') === false ? watcher.practiceOf(source) : [];
  const record = isCurrent ? writeRecord({ recorded: run.recorded, practice }, plain) : undefined;
  const starter = input.known?.isStarter && !rival.isShown ? input.known : undefined;
  const table = overview?.tables[playhead.table.value ?? -1]?.name;
  if (!source.trim()) return {};
  return {
    ...(starter && { problem: starter.problem, grid: starter.grid.pack() }),
    judge: verdicts.judge.value?.id,
    table: table && encodeURIComponent(table),
    code: await pack(source),
    input: await pack(text),
    expected: expected ? await pack(expected) : undefined,
    record: record && (await pack(record)),
  };
}

/** Nothing, if a part of it is damaged. */
export async function linkedProgram(keys: Keys): Promise<LinkedProgram | undefined> {
  try {
    const [source = '', input, expected = '', record] = await Promise.all([
      unpack(keys.code, LONGEST_PROGRAM),
      unpack(keys.input, LONGEST_INPUT),
      unpack(keys.expected, LONGEST_INPUT),
      unpack(keys.record, LONGEST_RECORD),
    ]);
    const [, wanted, name = ''] = /^(\w+),(.+)$/.exec(keys.stage ?? '') ?? [];
    const form = FORMS.find((known) => known === wanted);
    const problem = keys.against ? { contents: await unpackProblem(keys.against), packed: keys.against } : undefined;
    return {
      problem,
      source,
      input,
      expected,
      stage: form && { form, name },
      record: record ? readRecord(record) : undefined,
    };
  } catch {
    return undefined;
  }
}
