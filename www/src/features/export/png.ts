import { keyOfScreen } from '../../panels/legend.ts';
import type { Host } from '../feature.ts';
import { captureScreen } from './capture.ts';
import { StepImage } from './step-image.ts';

const ROOM = { width: 960, height: 720 };
/** Sharp on a slide. */
const SCALE = 2;

/** The grid and the sentence that are on screen. */
export function screenImage(host: Host): HTMLCanvasElement {
  const captures = captureScreen(host.workspace);
  const image = new StepImage(
    host,
    ROOM,
    SCALE,
    captures.length,
    captures.map(({ sentence }) => sentence),
    (isCoarse) => keyOfScreen(host.workspace, isCoarse),
  );
  image.draw(captures, host.workspace.player.position.value);
  return image.context.canvas;
}

export const makePng = (host: Host): Promise<Blob> =>
  new Promise((resolve, reject) => {
    screenImage(host).toBlob((png) =>
      png ? resolve(png) : reject(new DOMException('No PNG was made.', 'EncodingError')),
    );
  });
