// Which grid the bare address offers as the user's last. Tabs share it, so only new work takes it from another tab.

import { OWN_METHOD } from '../model/program.ts';
import { firstOrigin, type Origin } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { formatFragment, gridValue, type Keys, parseFragment, withoutProgram } from './fragment.ts';
import { recall, remember } from './preferences.ts';
import { savedGrid } from './saved-grid.ts';

/** The link that an edit of another grid took the place of. It is offered again if every such edit is undone. */
let displaced: { link: string; by: Origin } | undefined;
/** What this tab offered last. Any other link is another tab's. */
let ownOffer: string | undefined;
/** Each paste, load, generated grid and edit has an origin of its own, so one that is not here is new work. */
const offeredOrigins = new WeakSet<Origin>();

/** Reading an input again, for another problem, is not new work. */
const workOf = (origin: Origin): Origin => (origin.kind === 'read' && origin.firstReading) || origin;

/** The user's program is stored by itself, and may have changed by the time that the grid is reopened. */
const withoutCode = (keys: Keys): Keys =>
  keys.method?.split(',').includes(OWN_METHOD)
    ? { ...withoutProgram(keys), method: undefined, step: undefined, stride: undefined }
    : keys;

/** `keys` are those of the open grid. */
export function updateLastGrid({ session: { origin }, view, setAside }: Workspace, keys: Keys): void {
  if (setAside.own) return;
  const last = recall('last') ?? '';
  const first = firstOrigin(origin);
  const isUsersOwn = ['read', 'generated', 'edited'].includes(origin.kind) && savedGrid.value.state !== 'lost';
  const isOnOffer = gridValue(keys) === gridValue(parseFragment(last));
  const mayReplace = !offeredOrigins.has(workOf(origin)) || last === ownOffer;
  if (isUsersOwn ? mayReplace || isOnOffer : origin.kind === 'linked' && isOnOffer) {
    if (displaced?.by !== first || last !== ownOffer)
      displaced = origin === first ? undefined : { link: last, by: first };
    offeredOrigins.add(workOf(origin));
    ownOffer = formatFragment(withoutCode(keys));
    remember(view, 'last', ownOffer);
  } else if (displaced?.by === origin) {
    if (last === ownOffer) remember(view, 'last', displaced.link);
    displaced = undefined;
  }
}
