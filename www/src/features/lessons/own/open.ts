// Opens the lesson that a link or a file holds, or that the address names in this browser.

import { inflate } from '../../../persistence/deflate.ts';
import type { Keys } from '../../../persistence/fragment.ts';
import { warn } from '../../../ui/notice.ts';
import type { Host } from '../../feature.ts';
import { pagesOf } from './changes.ts';
import { unpackLesson } from './format.ts';
import { openLibrary } from './library.ts';
import { OwnLessonPlayer } from './present.ts';
import { sceneOnly } from './scene.ts';
import { ownText } from './text.ts';

/** Browsers pack one text in different ways. */
async function isSameText(one: string | undefined, other: string | undefined): Promise<boolean> {
  if (one === undefined || other === undefined) return false;
  const unpack = (packed: string): Promise<string | undefined> =>
    inflate(packed, undefined, false).catch(() => undefined);
  return (await unpack(one)) === (await unpack(other));
}

/** After a reload the screen is as the address says. That has no record, which the page has if it is of the same run. */
async function resumed(address: Keys, page: Keys): Promise<Keys> {
  const isSameRun = (await isSameText(address.code, page.code)) && (await isSameText(address.input, page.input));
  if (isSameRun) return { ...page, step: address.step, stride: address.stride };
  // Where a program cannot be shown, the address has only the scene that is out of sight.
  return address.problem === undefined || (page.code && !address.code) ? page : sceneOnly(address);
}

/** Throws a `LinkError` for a lesson that cannot be read. Opens nothing for one that is not in this browser. */
export async function openLinkedLesson(host: Host, keys: Keys): Promise<void> {
  const library = openLibrary();
  const id = keys.lesson === undefined ? keys.kept : await library.receive(await unpackLesson(keys.lesson));
  await library.sync();
  if (id === undefined || pagesOf(library.find(id)).length === 0) return;
  const player = new OwnLessonPlayer(host, id);
  host.workspace.view.isPresenting.value ||= keys.mode === 'present';
  await player.start(Math.floor(Number(keys.page)) - 1 || 0, (page) => resumed(keys, page));
  const trouble = library.trouble.peek();
  if (trouble) warn(() => ownText()[trouble]);
}
