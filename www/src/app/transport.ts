import { html, type TemplateResult } from 'lit-html';
import { terms } from '../catalog/terms.ts';
import { OFFERED_SPEEDS, STRIDES } from '../model/player.ts';
import type { OpenProgram } from '../model/program.ts';
import type { Workspace } from '../model/workspace.ts';
import { iconButton, picker, setter } from '../ui/controls.ts';
import { scrubber } from './scrubber.ts';
import { appText } from './text.ts';

function sessionStride({ player, session }: Workspace): TemplateResult {
  const strides = STRIDES.map((value) => ({ value, text: terms().strides(session.naming.kind)[value] }));
  return picker(appText().stride, strides, player.stride.value, setter(player.stride));
}

function programStride(program: OpenProgram): TemplateResult {
  const t = appText();
  const strides = [
    { value: 'change', text: t.byChange },
    { value: 'line', text: t.byLine },
  ];
  return picker(t.stride, strides, program.isByLine ? 'line' : 'change', (stride) => {
    program.isByLine = stride === 'line';
  });
}

export function transport(workspace: Workspace): TemplateResult {
  const player = workspace.activePlayer;
  const program = workspace.program.value;
  const t = appText();
  const isLocked = workspace.view.activity.value?.step !== undefined || program?.total === 0;
  const button = (
    name: 'first' | 'back' | 'reverse' | 'play' | 'pause' | 'forward' | 'last',
    action: () => void,
    look: string = name,
  ): TemplateResult => iconButton(name, t[name], action, look, isLocked);
  return html`<footer class="transport" aria-label=${t.playback}>
    <div class="buttons">
      ${button('first', () => player.jump(0))}${button(player.direction.value < 0 ? 'pause' : 'reverse', () => player.togglePlay(-1), 'reverse')}${button('back', () => player.step(-1))}
      ${button(player.direction.value > 0 ? 'pause' : 'play', () => player.togglePlay(), 'primary')}
      ${button('forward', () => player.step(1))}${button('last', () => player.jump(Number.POSITIVE_INFINITY))}
    </div>
    ${scrubber(workspace, isLocked)}
    <div class="pace">
      ${program ? programStride(program) : sessionStride(workspace)}
      ${picker(
        t.speed,
        [...new Set([...OFFERED_SPEEDS, player.speed()])].map((value) => ({
          value,
          text: value > 0 ? terms().perSecond(value) : t.wholeRun(-value),
        })),
        player.speed(),
        setter(player.chosenSpeed),
      )}
    </div>
  </footer>`;
}
