// Starts the compiler in its sandbox, and keeps it while it is in use.

import type { Tree } from '@yowasp/clang';
import { type CppModule, loadCppModule } from '../../../engine/cpp.ts';
import { faultIn, Sandbox } from '../sandbox/frame.ts';
import worker from './compiler-worker.js?raw';
import { compilerWork, unpacked } from './download.ts';

/** As `www/scripts/compiler.mjs` packs it. */
interface Support {
  clang: string;
  wasi: string;
  flags: string[];
  headers: Tree;
  base64: Record<string, string>;
}

export interface CompilerFiles {
  support: Support;
  clang: ArrayBuffer;
  library: ArrayBuffer;
  precompiled: ArrayBuffer;
}

export interface Job {
  files: Record<string, string>;
  flags: string[];
  isRecorded: boolean;
}

export interface Compiled {
  program?: Uint8Array;
  said: string;
}

const LONGEST_MS = 120_000;
/** It holds some hundreds of megabytes. */
const IDLE_MS = 600_000;

let tools: { module: CppModule; support: Support } | undefined;
let sandbox: Sandbox | undefined;
let retirement: ReturnType<typeof setTimeout> | undefined;

export async function smallTools(): Promise<{ module: CppModule; support: Support }> {
  tools ??= {
    module: await loadCppModule(await unpacked('module')),
    support: JSON.parse(new TextDecoder().decode(await unpacked('support'))),
  };
  return tools;
}

function retire(): void {
  sandbox?.close('The compiler took too long.');
  sandbox = undefined;
}

async function answered(reply: Promise<unknown>): Promise<unknown> {
  retirement = setTimeout(retire, LONGEST_MS);
  const answer = await reply;
  clearTimeout(retirement);
  const fault = faultIn(answer);
  if (fault === undefined) return answer;
  retire();
  throw new Error(fault);
}

async function start(): Promise<Sandbox> {
  compilerWork.value = 'starting';
  const { support } = await smallTools();
  const [clang, library, precompiled] = await Promise.all([
    unpacked('clang'),
    unpacked('library'),
    unpacked('precompiled'),
  ]);
  const started = new Sandbox({ worker, support, clang, library, precompiled }, [clang, library, precompiled]);
  sandbox = started;
  await answered(started.reply());
  return started;
}

/** One at a time. Throws if the compiler itself fails, as it does with too little memory. */
export async function compile(job: Job): Promise<Compiled> {
  clearTimeout(retirement);
  try {
    const compiler = sandbox ?? (await start());
    compilerWork.value = 'compiling';
    const compiled = (await answered(compiler.ask(job, () => undefined))) as Compiled;
    retirement = setTimeout(retire, IDLE_MS);
    return compiled;
  } finally {
    compilerWork.value = undefined;
  }
}
