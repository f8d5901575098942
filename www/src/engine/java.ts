// The second wasm module, which writes a `Main.java` and reads what that prints. It is fetched only for Java.
import { type Execution, rounds } from '../../pkg/floodline.js';

interface Bindings {
  default(options: { module_or_path: string }): Promise<unknown>;
  mainFile(source: string, input: string | undefined, rounds: string): string | undefined;
  printout(source: string, text: string): string;
}

export interface Printout {
  refusal: Execution | null;
  judge: string | null;
  isFound: boolean;
  runs: { input: string; execution: Execution; record: { numbers: number[] } | null }[];
}

export type PrintoutError = 'foreign' | 'damaged' | 'other-program';

export interface JavaModule {
  /** Nothing, if the program cannot be given an input. */
  mainFile(source: string, input: string | undefined, judge: string | undefined, isSure: boolean): string | undefined;
  printout(source: string, text: string): Printout | PrintoutError;
}

// A build that had no clang lacks both files.
const [loadBindings] = Object.values(import.meta.glob<Bindings>('../../pkg/java.js'));
const [address] = Object.values(
  import.meta.glob<string>('../../pkg/java_bg.wasm', { query: '?url', import: 'default', eager: true }),
);

export const hasJavaModule = address !== undefined;

/** Nothing, if this build lacks it. */
export async function loadJavaModule(): Promise<JavaModule | undefined> {
  if (!loadBindings || !address) return undefined;
  const bindings = await loadBindings();
  await bindings.default({ module_or_path: address });
  return {
    mainFile: (source, input, judge, isSure) =>
      bindings.mainFile(source, input, JSON.stringify(rounds(source, input ?? '', judge, isSure))),
    printout(source, text) {
      const read = JSON.parse(bindings.printout(source, text)) as { Ok: Printout } | { Err: PrintoutError };
      return 'Ok' in read ? read.Ok : read.Err;
    },
  };
}
