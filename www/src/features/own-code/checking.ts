// Runs the trials that the core's check asks for, until it has a report.

import type { JudgeId } from '../../catalog/judges.ts';
import type { Report, Trial } from '../../engine/index.ts';
import { Check, withLifetime } from '../../engine/index.ts';
import type { Program } from './program.ts';
import { endedAs, type Outcome } from './sandbox/python.ts';

const MOST_KILLS = 2;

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
): Promise<Report> {
  let kills = 0;
  // Each kill costs a new interpreter, which a smaller counter-example is not worth. One crash is run again, for its line.
  const run = async (trial: Trial): Promise<Outcome> =>
    kills >= MOST_KILLS && ['shrinking', 'comparing', 'finding'].includes(trial.stage)
      ? { execution: endedAs(trial.stage === 'finding' ? 'timed-out' : 'own-fault', 'Not tried.') }
      : program.run(source, trial, stop);
  return withLifetime(async (checking) => {
    const checker = checking.own((isRound && judge && Check.ofRound(judge)) || new Check(source, judge, isSure));
    for (let { trial, report } = checker.start(); ; ) {
      if (report) return report;
      if (!trial) throw new Error('A check gives a trial or a report.');
      onTrial(trial);
      const outcome = await run(trial);
      if (outcome.wasKilled) kills += outcome.execution.ending === 'own-fault' ? 1 : MOST_KILLS;
      ({ trial, report } = checker.resume(outcome.execution, outcome.numbers));
    }
  });
}
