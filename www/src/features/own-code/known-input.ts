// Whether the input is one of a problem that Floodline can solve, and what is right for it.

import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import type { JudgeInfo } from '../../engine/index.ts';
import {
  detailOf,
  isSameOutput,
  Lifetime,
  likeness,
  practiceGrids,
  read,
  runToWatch,
  Witness,
} from '../../engine/index.ts';
import type { Authority } from './authority.ts';
import { idOf, type KnownInput, type ProgramInput, writeInput } from './input.ts';
import type { Program } from './program.ts';

/** A text that is just one case in the judge's own format. */
function readFor(judge: JudgeInfo, text: string, lifetime: Lifetime): KnownInput | undefined {
  try {
    const known = { problem: judge.problem, judge: judge.id, grid: lifetime.own(read(judge.id, text).grid) };
    return isSameOutput(writeInput(known, known.grid), text) ? known : undefined;
  } catch (error) {
    if (detailOf(error)) return undefined;
    throw error;
  }
}

/** Its grid lasts until the signal changes. */
export function knownInput(
  program: Program,
  input: ProgramInput,
  judge: ReadonlySignal<JudgeInfo | undefined>,
): ReadonlySignal<KnownInput | undefined> {
  const judged = signal<KnownInput | undefined>(undefined);
  let lifetime = new Lifetime();
  effect(() => {
    const text = input.text.value;
    const wanted = judge.value;
    const old = lifetime;
    lifetime = new Lifetime();
    untracked(() => {
      const plain = wanted?.signature ? runToWatch(program.source.value, text, 0).trial?.input : undefined;
      judged.value = wanted && text.trim() ? readFor(wanted, plain ?? text, lifetime) : undefined;
    });
    old.end();
  });
  return computed(() => {
    const given = input.known;
    return given && (given.isStarter || program.language.value !== 'python') ? given : judged.value;
  });
}

/** Our solver, as what a program is held to. */
export function solverOf(known: KnownInput): Authority | undefined {
  const id = idOf(known);
  const expected = likeness(id, known.grid, '')?.expected;
  if (expected === undefined) return undefined;
  return {
    name: `${id} ${known.isStarter}`,
    expected,
    accepts: (output) => isSameOutput(output, expected),
    witness: async (lifetime) => lifetime.own(Witness.ofSolver(id, known.grid)),
    async *examples(lifetime) {
      for (const grid of practiceGrids(id).map((each) => lifetime.own(each))) {
        yield { input: writeInput(known, grid), witness: lifetime.own(Witness.ofSolver(id, grid)) };
      }
    },
  };
}
