// The wasm module for C++, and where the compiler's files are. None of them is fetched unasked.

interface Bindings {
  default(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  sources(source: string, method: string | undefined): string;
  record(source: string, trace: Uint8Array): string;
  deepened(program: Uint8Array): Uint8Array | undefined;
}

export interface CppSources {
  written: string;
  rewritten: string | null;
  driver: string | null;
  isClass: boolean;
}

export interface CppModule {
  sources(source: string, method: string | undefined): CppSources;
  record(source: string, trace: Uint8Array): { numbers: number[]; isCut: boolean } | null;
  /** A compiled program that moves to a fresh stack whenever it has gone deep. */
  deepened(program: Uint8Array): Uint8Array | undefined;
}

export type CompilerPart = 'clang' | 'library' | 'precompiled' | 'support' | 'module';

// A build that had no clang lacks all of these.
const [loadBindings] = Object.values(import.meta.glob<Bindings>('../../pkg/cpp.js'));
const addresses = import.meta.glob<string>('../../pkg/compiler/*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
});
const [sizes = {}] = Object.values(
  import.meta.glob<Partial<Record<CompilerPart, number>>>('../../pkg/compiler/sizes.json', {
    import: 'default',
    eager: true,
  }),
);

/** Each is gzipped. */
export const compilerFiles = Object.entries(sizes).map(([part, bytes]) => ({
  part: part as CompilerPart,
  bytes,
  address: addresses[`../../pkg/compiler/${part}.bin`] ?? '',
}));

export async function loadCppModule(wasm: ArrayBuffer): Promise<CppModule> {
  if (!loadBindings) throw new Error('This build has no module for C++.');
  const bindings = await loadBindings();
  await bindings.default({ module_or_path: wasm });
  return {
    sources: (source, method) => JSON.parse(bindings.sources(source, method)),
    record: (source, trace) => JSON.parse(bindings.record(source, trace)),
    deepened: bindings.deepened,
  };
}
