// Files: text in any encoding, PGM and PNG height maps, and saved sessions.

import { MOST_MEGABYTES, textOf } from '../../engine/index.ts';
import { isSavedSession } from '../../persistence/fragment.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Host } from '../feature.ts';
import { load, refuse } from './load.ts';
import { refusalText } from './refusal-text.ts';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const HEAD_BYTES = 4096;
/** A larger file is a grid, and is not decoded a second time. */
const LONGEST_OFFER = 2 ** 20;

let latest: File | undefined;

export async function loadFile(host: Host, file: File): Promise<void> {
  const { workspace } = host;
  latest = file;
  const { name } = file;
  const opened = workspace.gridsOpened.value;
  const isWanted = (): boolean => latest === file && workspace.gridsOpened.value === opened;
  const fail = (cause: () => string): void =>
    refuse(workspace.view, { text: () => refusalText().inFile(name, cause()) });
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return fail(() => refusalText().causes['too-many-bytes']({ kind: 'too-many-bytes', megabytes: MOST_MEGABYTES }));
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!isWanted()) return;
  if (!buffer) return fail(() => refusalText().unreadable);
  const content = new Uint8Array(buffer);
  if (PNG_SIGNATURE.every((byte, at) => content[at] === byte)) {
    const png = await loadOrWarn(import('./png.ts'));
    const cause = isWanted() ? png?.loadPng(host.workspace, content) : undefined;
    if (cause) fail(cause);
  } else if (isSavedSession(textOf(content.subarray(0, HEAD_BYTES)))) {
    await host.openLink(textOf(content));
  } else if (content.length > LONGEST_OFFER || !host.offer(textOf(content), name)) load(workspace, { content, name });
}
