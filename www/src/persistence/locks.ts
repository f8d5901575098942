// Which stored grids are open in some tab.

let release: (() => void) | undefined;

export const lockName = (id: string): string => `floodline:${id}`;

/** Tells other tabs which entry this one has open. There are no locks on plain HTTP. */
export function lockGrid(id: string | undefined): void {
  release?.();
  if (!id || !('locks' in navigator)) return;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks.request(lockName(id), { mode: 'shared' }, () => released).catch(() => undefined);
}
