// Runs the trials that the core's check asks for, until it has a report.

import type { JudgeId } from '../../catalog/judges.ts';
import type { Execution, Report, Trial } from '../../engine/index.ts';
import { Check, withLifetime } from '../../engine/index.ts';
import { isUnbuilt } from './cpp/limits.ts';
import type { Program } from './program.ts';
import { endedAs, type Outcome } from './sandbox/python.ts';

const MOST_KILLS = 2;
/** C++ is too slow at twice its limit, and may be six times as slow here as on a judge. */
const SURELY_SLOW_CPP = 12;

/**
 * On another judge's input, C++ that would crash often runs on here. The search for a judge gives up if it begins with
 * stops, so the first few count as runs that printed nothing. Its inputs are tiny, and need less than its usual time.
 */
const FORGIVEN_STOPS = 3;
const CPP_FINDING_SECONDS = 0.3;

export interface PageReport extends Report {
  /** A run of C++ that used a bad index, and went on. */
  badIndex?: Execution | undefined;
}

/** What may be only the browser's slowness is a worry, and no verdict. */
function temperedForCpp(report: Report): Report {
  const { verdict, failure, timing, allowance } = report;
  const isInDoubt =
    verdict === 'slow' && !failure && timing && allowance && timing.seconds < SURELY_SLOW_CPP * allowance.seconds;
  return isInDoubt ? { ...report, verdict: 'accepted' } : report;
}

export interface CheckRequest {
  source: string;
  judge: JudgeId | undefined;
  /** Otherwise `judge` only settles a doubt. */
  isSure: boolean;
  /** Whether the program has been run elsewhere, on the small inputs of `judge` alone. */
  isRound: boolean;
}

/** Throws as `runPython` does. */
export function check(
  { source, judge, isSure, isRound }: CheckRequest,
  program: Program,
  stop: AbortSignal,
  onTrial: (trial: Trial) => void,
): Promise<PageReport> {
  const isCpp = program.language.value === 'cpp';
  let kills = 0;
  let badIndex: Execution | undefined;
  // Each kill costs a new interpreter, which a smaller counter-example is not worth. One crash is run again, for its line.
  const run = async (trial: Trial): Promise<Outcome> =>
    kills >= MOST_KILLS && ['shrinking', 'comparing', 'finding'].includes(trial.stage)
      ? { execution: endedAs(trial.stage === 'finding' ? 'timed-out' : 'own-fault', 'Not tried.') }
      : program.run(source, trial, stop);
  let stops = 0;
  const runToFindCpp = async (trial: Trial): Promise<Outcome> => {
    const outcome = await run({ ...trial, seconds: CPP_FINDING_SECONDS });
    const isForgiven = outcome.execution.ending === 'timed-out' && ++stops <= FORGIVEN_STOPS;
    return isForgiven ? { execution: endedAs('returned') } : outcome;
  };
  return withLifetime(async (checking) => {
    const checker = checking.own((isRound && judge && Check.ofRound(judge)) || new Check(source, judge, isSure));
    for (let { trial, report } = checker.start(); ; ) {
      if (report) return isCpp ? { ...temperedForCpp(report), badIndex } : report;
      if (!trial) throw new Error('A check gives a trial or a report.');
      onTrial(trial);
      const outcome = await (isCpp && trial.stage === 'finding' ? runToFindCpp : run)(trial);
      const { ending, message } = outcome.execution;
      // No other input would fare better, and the search for a judge would hide the reason. A refusal ends a check.
      const unbuilt =
        isUnbuilt(outcome.execution) && trial.stage === 'finding' && checker.resume(endedAs('not-compiled')).report;
      if (unbuilt) return { ...unbuilt, failure: undefined, verdict: undefined, ownFault: message };
      if (ending === 'returned' && message && trial.stage !== 'finding') badIndex ??= outcome.execution;
      if (outcome.wasKilled) kills += outcome.execution.ending === 'own-fault' ? 1 : MOST_KILLS;
      ({ trial, report } = checker.resume(outcome.execution, outcome.numbers));
    }
  });
}
