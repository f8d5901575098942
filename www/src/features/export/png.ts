import { position } from '../../model/player.ts';
import { shotsOnScreen } from './capture.ts';
import { Plate } from './step-image.ts';

const ROOM = { width: 960, height: 720 };
/** Sharp on a slide. */
const SCALE = 2;

/** The grid and the sentence that are on screen. */
export function still(): HTMLCanvasElement {
  const shots = shotsOnScreen();
  const plate = new Plate(
    ROOM,
    SCALE,
    shots.length,
    shots.map(({ sentence }) => sentence),
  );
  plate.draw(shots, position.value);
  return plate.context.canvas;
}

export const makePng = (): Promise<Blob> =>
  new Promise((resolve, reject) => {
    still().toBlob((png) => (png ? resolve(png) : reject(new DOMException('No PNG was made.', 'EncodingError'))));
  });
