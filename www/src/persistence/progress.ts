// How far a learner has got. Where storage is off or full, it lasts until the page is reloaded.

/** Homework outlives its tab. The rest does not, so that the next user of a shared computer starts afresh. */
type Name = 'predict' | 'student' | `lesson:${string}` | `homework:${string}`;

const unstored = new Map<Name, string>();

const storageOf = (name: Name): Storage => (name.startsWith('homework:') ? localStorage : sessionStorage);

/** What was kept under a name, if it passes as what `isSound` expects. */
export function progressOf<Progress>(
  name: Name,
  isSound: (stored: unknown) => stored is Progress,
): Progress | undefined {
  try {
    const stored: unknown = JSON.parse(unstored.get(name) ?? storageOf(name).getItem(`floodline:${name}`) ?? 'null');
    return isSound(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** False if it would not survive a reload. */
export function keepProgress(name: Name, stored: unknown): boolean {
  const text = JSON.stringify(stored ?? null);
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
