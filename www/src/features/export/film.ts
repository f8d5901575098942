// What pictures are made of: the open session's runs, or the record of a user's program.

import { questionOf } from '../../catalog/answers.ts';
import { withLifetime } from '../../engine/index.ts';
import type { OpenProgram, ProgramFilm } from '../../model/program.ts';
import type { Host } from '../feature.ts';
import { type Frame, type FramePlan, framesOf } from './frames.ts';
import { type Job, Refusal } from './job.ts';
import { chosenParts, type Part } from './parts.ts';
import { programFrames } from './program-frames.ts';
import { exportText } from './text.ts';
import { type StepRange, walk } from './walker.ts';

export interface Film {
  title: string | undefined;
  lanes: number;
  /** Those that the user wants. */
  parts: Part[];
  frames(range: StepRange, most: number, plan: FramePlan): AsyncGenerator<Frame>;
}

export const withProgramFilm = <Result>(
  program: OpenProgram,
  use: (film: ProgramFilm) => Promise<Result>,
): Promise<Result> =>
  withLifetime(async (lifetime) => {
    const film = program.film(lifetime);
    if (!film) throw new Refusal(() => exportText().noRecord);
    return use(film);
  });

export function withFilm<Result>(host: Host, job: Job, use: (film: Film) => Promise<Result>): Promise<Result> {
  const { workspace } = host;
  const program = workspace.program.value;
  const parts = chosenParts(workspace);
  if (program)
    return withProgramFilm(program, (film) =>
      use({ title: undefined, lanes: 1, parts, frames: (...wanted) => programFrames(film, job, ...wanted) }),
    );
  return walk(host, job, (walker) => {
    const { session } = walker.workspace;
    return use({
      title: questionOf(session),
      lanes: session.lanes.length,
      parts,
      frames: (...wanted) => framesOf(walker, ...wanted),
    });
  });
}
