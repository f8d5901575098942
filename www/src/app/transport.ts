import { html, type TemplateResult } from 'lit-html';
import { chosenSpeed, direction, jump, SPEEDS, STRIDES, speed, step, stride, togglePlay } from '../model/player.ts';
import { activity } from '../model/view.ts';
import { iconButton, picker, setter } from '../ui/controls.ts';
import { scrubber } from './scrubber.ts';
import { shellText } from './text.ts';

export function transport(): TemplateResult {
  const [t, isLocked] = [shellText(), activity.value?.step !== undefined];
  const button = (
    name: 'first' | 'back' | 'reverse' | 'play' | 'pause' | 'forward' | 'last',
    action: () => void,
    look: string = name,
  ): TemplateResult => iconButton(name, t[name], action, look, isLocked);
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
        setter(stride),
      )}
      ${picker(
        t.speed,
        SPEEDS.map((value) => ({ value, text: value > 0 ? t.perSecond(value) : t.wholeRun(-value) })),
        speed(),
        setter(chosenSpeed),
      )}
    </div>
  </footer>`;
}
