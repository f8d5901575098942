// Which stored grids are open in some tab. There are no locks on plain HTTP.

const PREFIX = 'floodline:';

let held: { id: string; release: () => void } | undefined;

/** Tells other tabs which entry this one has open. */
export function lockGrid(id: string | undefined): void {
  if (id === held?.id) return;
  held?.release();
  held = undefined;
  if (!id || !('locks' in navigator)) return;
  const released = new Promise<void>((release) => {
    held = { id, release };
  });
  navigator.locks.request(PREFIX + id, { mode: 'shared' }, () => released).catch(() => undefined);
}

/** An entry is listed once for each tab that has it open. */
export async function lockedIds(): Promise<string[]> {
  const locks = 'locks' in navigator ? await navigator.locks.query().catch(() => undefined) : undefined;
  return (locks?.held ?? []).flatMap(({ name }) => (name?.startsWith(PREFIX) ? [name.slice(PREFIX.length)] : []));
}

export async function isOpenElsewhere(id: string): Promise<boolean> {
  const own = held?.id === id ? 1 : 0;
  return (await lockedIds()).filter((each) => each === id).length > own;
}
