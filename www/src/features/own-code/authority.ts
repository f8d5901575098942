import type { Lifetime, Witness } from '../../engine/index.ts';

/** Another input, on which a program's record is held against what is right. */
export interface Example {
  input: string;
  witness: Witness;
}

/** What knows the right output for the input in the box, and the right tables. */
export interface Authority {
  /** What is learnt of a program from its examples holds for as long as this is the same. */
  name: string;
  expected: string;
  /** Whether it is another program, which may itself be wrong on this input. */
  isProgram?: boolean;
  accepts(output: string): boolean;
  witness(lifetime: Lifetime, stop: AbortSignal): Promise<Witness | undefined>;
  examples(lifetime: Lifetime, stop: AbortSignal): AsyncIterable<Example>;
}
