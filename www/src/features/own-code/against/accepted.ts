// The accepted code, as what the user's is held to on the input in the box.

import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Corrections, Lifetime, RightTables } from '../../../engine/index.ts';
import { isSameOutput, Meanings, runToWatch } from '../../../engine/index.ts';
import type { Authority } from '../authority.ts';
import type { ProgramInput } from '../input.ts';
import { replayOf } from '../record.ts';
import { NoPython, type Outcome, runPython } from '../sandbox/python.ts';
import type { PreparedProblem } from './problem.ts';
import type { DifferenceSearch } from './search.ts';

const TYPING_MS = 700;
const PLAIN_SECONDS = 4;
const RECORDING_SECONDS = 0.5;

/** Nothing, unless it ends well. */
async function run(source: string, input: string, record: boolean, stop: AbortSignal): Promise<Outcome | undefined> {
  const { trial } = runToWatch(source, input, record ? RECORDING_SECONDS : PLAIN_SECONDS);
  const outcome = trial && (await runPython(source, { ...trial, record }, stop));
  return outcome?.execution.ending === 'returned' ? outcome : undefined;
}

const tablesOf = (outcome: Outcome, lifetime: Lifetime, drawing: Corrections = {}): RightTables =>
  lifetime.own(lifetime.own(replayOf(outcome, drawing)).rightTables());

/** How it is drawn on a fuller input. A shrunk one does not tell rows from columns. */
async function usualDrawing(
  source: string,
  input: string | undefined,
  lifetime: Lifetime,
  stop: AbortSignal,
): Promise<Corrections> {
  const outcome = input === undefined ? undefined : await run(source, input, true, stop);
  if (!outcome?.numbers) return {};
  const meanings = lifetime.own(new Meanings());
  meanings.add(outcome.execution, outcome.numbers, tablesOf(outcome, lifetime), false);
  return meanings.corrections();
}

/** `agreed` are inputs on which the user's program gives the same, which show what its tables mean. */
function authorityOf(source: string, input: string, expected: string, agreed: string[]): Authority {
  return {
    name: [source, ...agreed].join('\n'),
    expected,
    isProgram: true,
    accepts: (output) => isSameOutput(output, expected),
    async rightTables(lifetime, stop) {
      const outcome = await run(source, input, true, stop);
      return outcome && tablesOf(outcome, lifetime, await usualDrawing(source, agreed[0], lifetime, stop));
    },
    async *examples(lifetime, stop) {
      const drawing = await usualDrawing(source, agreed[0], lifetime, stop);
      for (const example of agreed) {
        const outcome = await run(source, example, true, stop);
        const accepts = (output: string): boolean => isSameOutput(output, outcome?.execution.output ?? '');
        if (outcome) yield { input: example, right: tablesOf(outcome, lifetime, drawing), accepts };
      }
    },
  };
}

/** There is none until the accepted code has answered the input that is in the box now. */
export function acceptedAuthority(
  problem: PreparedProblem,
  input: ProgramInput,
  search: DifferenceSearch,
  isShown: () => boolean,
): ReadonlySignal<Authority | undefined> {
  const authority = signal<Authority | undefined>(undefined);
  const agreedInputs = signal<string[]>([]);
  effect(() => {
    const state = search.state.value;
    if (state.kind === 'done') agreedInputs.value = state.finding.agreed;
  });
  effect(() => {
    const source = problem.accepted.value;
    const text = input.text.value;
    const agreed = agreedInputs.value;
    authority.value = undefined;
    if (!problem.canRun || !text.trim() || !isShown()) return undefined;
    const stop = new AbortController();
    const answer = async (): Promise<void> => {
      try {
        const output = (await run(source, text, false, stop.signal))?.execution.output;
        if (output?.trim()) authority.value = authorityOf(source, text, output.trim(), agreed);
      } catch (error) {
        if (!stop.signal.aborted && !(error instanceof NoPython)) throw error;
      }
    };
    const timer = setTimeout(answer, input.isTyped || problem.codeTab.peek() === 'accepted' ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  });
  return authority;
}
