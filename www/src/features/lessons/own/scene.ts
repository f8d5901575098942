// A page's scene is a link: taking one from the screen, reading one, and saying what it shows.

import { infoOf, isProblemId, methodWords, wordsOf } from '../../../catalog/index.ts';
import { amount } from '../../../i18n/format.ts';
import { OWN_METHOD } from '../../../model/program.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { formatFragment, type Keys, type Link, parseFragment } from '../../../persistence/fragment.ts';
import { savedGrid } from '../../../persistence/saved-grid.ts';
import { programKeys, viewKeys } from '../../../persistence/view-keys.ts';
import { ownText } from './text.ts';

/** The views that are pictures. The others ask questions, and would take the clicker. */
const PICTURE_VIEW = /^(proof|mistake)\b/;

/** Without what is about the reader, or would lead out of the lesson. */
export function sceneOnly({ lesson, kept, page, homework, mode, loop, lang, ...keys }: Link): Link {
  return { ...keys, view: PICTURE_VIEW.test(keys.view ?? '') ? keys.view : undefined };
}

export const sceneKeys = (scene: string): Link => sceneOnly(parseFragment(scene));

/** The open grid itself, where the address only names it in this browser's storage. */
function gridKeys({ session: { source } }: Workspace): Keys {
  const { keys, state } = savedGrid.peek();
  return keys && !keys.stored && state === 'safe'
    ? keys
    : { size: `${source.rows}x${source.cols}`, grid: source.pack() };
}

/** The code screen shows nothing until it has some code. */
export const hasScene = (workspace: Workspace): boolean =>
  !workspace.view.isAtFront.value && (!workspace.program.value || programKeys(workspace) !== undefined);

/** All that another browser needs to show what is on screen. */
export async function sceneOnScreen(workspace: Workspace): Promise<string> {
  const { view } = workspace;
  const program = workspace.program.value;
  const alone = program?.rivalFirstIndex === undefined ? programKeys(workspace) : undefined;
  const keys = sceneOnly(alone ?? { ...viewKeys(workspace), ...gridKeys(workspace) });
  if (view.activity.value?.exhibit) keys.view ??= 'proof';
  keys.answer = view.hidesAnswer() ? 'hidden' : 'shown';
  const recorded = await program?.keysWithRecord();
  return formatFragment({ ...keys, ...recorded, judge: keys.judge ?? recorded?.judge });
}

/** The few keys that `describe` needs. A scene may be megabytes long. */
export const summaryOf = ({ problem, method, step, view }: Keys): string =>
  formatFragment({ problem, method, step, view });

export function describe(summary: string): string {
  const t = ownText();
  const { problem = '', method = '', step = '0', view } = sceneKeys(summary);
  const isKnown = isProblemId(problem);
  const methods = method.split(',');
  const names = methods.flatMap((id) => {
    if (id === OWN_METHOD) return t.program;
    return isKnown && infoOf(problem)?.methods.some((each) => each.id === id) ? methodWords(problem, id).name : [];
  });
  const subject = isKnown && !methods.includes(OWN_METHOD) && wordsOf(problem).name;
  const place = /^\d+$/.test(step) ? t.step(amount(Number(step))) : t.lastStep;
  return [subject, names.join(t.versus), view?.startsWith('proof') ? t.proof : place].filter(Boolean).join(' · ');
}
