import type { Mark } from '../../model/marks.ts';
import { keyOfScreen } from '../../panels/legend.ts';
import type { Host } from '../feature.ts';
import { captureScreen } from './capture.ts';
import { withFilm } from './film.ts';
import type { Job } from './job.ts';
import { chosenParts } from './parts.ts';
import { boardSize, contextOf, StepImage } from './step-image.ts';

const ROOM = { width: 960, height: 600 };
/** Sharp on a slide. */
const SCALE = 2;

/** What is on screen. */
export async function screenImage(host: Host, job: Job, room = ROOM): Promise<HTMLCanvasElement> {
  const { workspace } = host;
  const program = workspace.program.value;
  if (program) {
    const step = program.player.position.value;
    return withFilm(host, job, async (film) => {
      const { value } = await film
        .frames({ from: step, to: step, by: 'step' }, 1, { room, scale: SCALE, parts: film.parts })
        .next();
      return value.context.canvas;
    });
  }
  const captures = captureScreen(workspace);
  const plan = { room, scale: SCALE, lanes: captures.length, parts: chosenParts(workspace, true) };
  const board = boardSize(host, plan);
  // A first, unseen drawing tells what the legend has to explain.
  const marks = captures.map(({ picture }) => {
    const drawn = new Set<Mark>();
    host.renderer.snapshot({ ...picture, marks: drawn }, contextOf(board, 1), board);
    return drawn;
  });
  const image = new StepImage(host, board, {
    ...plan,
    sentences: captures.map(({ sentence }) => sentence),
    key: keyOfScreen(workspace, board.isCoarse, (mark, lane) => marks[lane]?.has(mark) === true),
  });
  await image.draw(captures, workspace.player.position.value).finally(() => image.dispose());
  return image.context.canvas;
}

export async function makePng(host: Host, job: Job): Promise<Blob> {
  const canvas = await screenImage(host, job);
  const png = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!png) throw new DOMException('No PNG was made.', 'EncodingError');
  return png;
}
