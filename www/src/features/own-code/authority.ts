import type { Lifetime, RightTables } from '../../engine/index.ts';

/** An input on which a program's tables can be held against the right ones. */
export interface Example {
  input: string;
  right: RightTables;
  accepts(output: string): boolean;
}

/** What knows the right output for the input in the box, and the right tables. */
export interface Authority {
  /** What is learnt of a program from its examples holds for as long as this is the same. */
  name: string;
  expected: string;
  /** Whether it is another program, which may itself be wrong on this input. */
  isProgram?: boolean;
  accepts(output: string): boolean;
  rightTables(lifetime: Lifetime, stop: AbortSignal): Promise<RightTables | undefined>;
  examples(lifetime: Lifetime, stop: AbortSignal): AsyncIterable<Example>;
}
