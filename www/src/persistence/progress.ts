// How far a learner has got. Where storage is off or full, it lasts until the page is reloaded.

/** Homework outlives its tab. The rest does not, so that the next user of a shared computer starts afresh. */
type Name = 'predict' | 'student' | `lesson:${string}` | `homework:${string}`;

const unstored = new Map<Name, string>();

const storageOf = (name: Name): Storage => (name.startsWith('homework:') ? localStorage : sessionStorage);

/** What was kept under a name, if it passes as what `isSound` expects. */
export function progressOf<Kept>(name: Name, isSound: (kept: unknown) => kept is Kept): Kept | undefined {
  try {
    const kept: unknown = JSON.parse(unstored.get(name) ?? storageOf(name).getItem(`floodline:${name}`) ?? 'null');
    return isSound(kept) ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** False if it would not survive a reload. */
export function keepProgress(name: Name, kept: unknown): boolean {
  const text = JSON.stringify(kept ?? null);
  try {
    storageOf(name).setItem(`floodline:${name}`, text);
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, text);
    return false;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
