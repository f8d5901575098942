import { html, type TemplateResult } from 'lit-html';
import type { Stride } from '../engine.ts';
import { chosenSpeed, direction, jump, SPEEDS, type Speed, speed, step, stride, togglePlay } from '../state/player.ts';
import { activity } from '../state/view.ts';
import { shellText } from '../text/shell.ts';
import { iconButton, picker } from './controls.ts';
import { scrubber } from './scrubber.ts';

const STRIDES: Stride[] = ['step', 'cell', 'chapter'];

export function transport(): TemplateResult {
  const [t, isLocked] = [shellText(), activity.value?.step !== undefined];
  const button = (
    name: 'first' | 'back' | 'reverse' | 'play' | 'pause' | 'forward' | 'last',
    action: () => void,
    look: string = name,
  ): TemplateResult => iconButton(name, t[name], action, look, isLocked);
  const setStride = (value: Stride): void => {
    stride.value = value;
  };
  const setSpeed = (value: Speed): void => {
    chosenSpeed.value = value;
  };
  return html`<footer class="transport" aria-label=${t.playback}>
    <div class="buttons">
      ${button('first', () => jump(0))}${button(direction.value < 0 ? 'pause' : 'reverse', () => togglePlay(-1), 'reverse')}${button('back', () => step(-1))}
      ${button(direction.value > 0 ? 'pause' : 'play', () => togglePlay(), 'primary')}
      ${button('forward', () => step(1))}${button('last', () => jump(Number.POSITIVE_INFINITY))}
    </div>
    ${scrubber(isLocked)}
    <div class="pace">
      ${picker(
        t.stride,
        STRIDES.map((value) => ({ value, text: t.strides[value] })),
        stride.value,
        setStride,
      )}
      ${picker(
        t.speed,
        SPEEDS.map((value) => ({ value, text: value > 0 ? t.perSecond(value) : t.wholeRun(-value) })),
        speed(),
        setSpeed,
      )}
    </div>
  </footer>`;
}
