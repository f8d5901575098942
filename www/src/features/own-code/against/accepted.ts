// The accepted code, as what the user's is held to on the input in the box.

import { effect, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Lifetime } from '../../../engine/index.ts';
import { isSameOutput, runToWatch, Witness } from '../../../engine/index.ts';
import type { Authority } from '../authority.ts';
import type { ProgramInput } from '../input.ts';
import { runHere } from '../languages.ts';
import { NoPython, type Outcome } from '../sandbox/python.ts';
import type { PreparedProblem } from './problem.ts';
import type { DifferenceSearch } from './search.ts';

const TYPING_MS = 700;
const PLAIN_SECONDS = 4;
const RECORDING_SECONDS = 0.5;

async function run(source: string, input: string, record: boolean, stop: AbortSignal): Promise<Outcome | undefined> {
  const { trial } = runToWatch(source, input, record ? RECORDING_SECONDS : PLAIN_SECONDS);
  return trial && runHere(source, { ...trial, record }, stop);
}

/** `examples` are other inputs, which show what is usual for the user's program. */
function authorityOf(source: string, input: string, expected: string, examples: string[]): Authority {
  const witnessOn = async (text: string, lifetime: Lifetime, stop: AbortSignal): Promise<Witness | undefined> => {
    const outcome = await run(source, text, true, stop);
    return outcome && lifetime.own(Witness.ofProgram(outcome.execution, outcome.numbers));
  };
  return {
    name: [source, ...examples].join('\n'),
    expected,
    isProgram: true,
    accepts: (output) => isSameOutput(output, expected),
    witness: (lifetime, stop) => witnessOn(input, lifetime, stop),
    async *examples(lifetime, stop) {
      for (const example of examples) {
        const witness = await witnessOn(example, lifetime, stop);
        if (witness) yield { input: example, witness };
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
  const exampleInputs = signal<string[]>([]);
  effect(() => {
    const state = search.state.value;
    if (state.kind === 'done') exampleInputs.value = state.finding.examples;
  });
  effect(() => {
    const source = problem.accepted.value;
    const text = input.text.value;
    const examples = exampleInputs.value;
    authority.value = undefined;
    if (!problem.canRun || !text.trim() || !isShown()) return undefined;
    const stop = new AbortController();
    const answer = async (): Promise<void> => {
      try {
        const execution = (await run(source, text, false, stop.signal))?.execution;
        const output = execution?.ending === 'returned' && execution.output?.trim();
        if (output) authority.value = authorityOf(source, text, output, examples);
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
