// Files: text in any encoding, PGM and PNG height maps, and saved sessions.
import { MOST_MEGABYTES } from '../../engine/index.ts';
import { gridsOpened } from '../../model/workspace.ts';
import { isSavedSession, openSavedSession } from '../../persistence/links.ts';
import { arrived } from '../../ui/lazy.ts';
import { load, refuse } from './load.ts';
import { refusalText } from './refusal-text.ts';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const HEAD_BYTES = 4096;

let latest: File | undefined;

export async function loadFile(file: File): Promise<void> {
  latest = file;
  const [{ name }, opened] = [file, gridsOpened.value];
  const isWanted = (): boolean => latest === file && gridsOpened.value === opened;
  const fail = (cause: () => string): void => refuse({ text: () => refusalText().inFile(name, cause()) });
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    return fail(() => refusalText().causes['too-many-bytes']({ kind: 'too-many-bytes', megabytes: MOST_MEGABYTES }));
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!isWanted()) return;
  if (!buffer) return fail(() => refusalText().unreadable);
  const content = new Uint8Array(buffer);
  if (PNG_SIGNATURE.every((byte, at) => content[at] === byte)) {
    const png = await arrived(import('./png.ts'));
    const cause = isWanted() ? png?.loadPng(content) : undefined;
    if (cause) fail(cause);
  } else if (isSavedSession(new TextDecoder().decode(content.subarray(0, HEAD_BYTES)))) {
    await openSavedSession(new TextDecoder().decode(content));
  } else load({ content, name });
}
