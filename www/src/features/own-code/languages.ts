// Which languages run in the page, and what runs each.

import { type Language, languageOf } from '../../engine/index.ts';
import { hasCompiler } from './cpp/download.ts';
import { pastLimit } from './cpp/limits.ts';
import { type Order, type Outcome, runPython } from './sandbox/python.ts';

export const runsHere = (language: Language): boolean => language === 'python' || (language === 'cpp' && hasCompiler());

async function runCpp(source: string, trial: Order, stop: AbortSignal): Promise<Outcome> {
  const cpp = await import('./cpp/run.ts').catch(String);
  return typeof cpp === 'string' ? { execution: pastLimit('compiler', cpp) } : cpp.runCpp(source, trial, stop);
}

/** Throws as `runPython` does. */
export const runHere = (source: string, trial: Order, stop: AbortSignal): Promise<Outcome> =>
  (languageOf(source) === 'cpp' ? runCpp : runPython)(source, trial, stop);
