// Which grid the bare address offers as the user's last.

import { OWN_METHOD } from '../model/own-method.ts';
import { firstOrigin, type Origin } from '../model/session.ts';
import type { Workspace } from '../model/workspace.ts';
import { formatFragment, gridValue, type Keys, parseFragment } from './fragment.ts';
import { recall, remember } from './preferences.ts';
import { savedGrid } from './saved-grid.ts';

/** The link that an edit of another grid took the place of. It is offered again if every such edit is undone. */
let displaced: { link: string; by: Origin } | undefined;

/** Whether the user pasted, generated or edited the grid, or it is on offer already. */
const isUsersOwn = ({ kind }: Origin, keys: Keys, last: string): boolean =>
  kind === 'linked'
    ? gridValue(keys) === gridValue(parseFragment(last))
    : ['read', 'generated', 'edited'].includes(kind) && savedGrid.value.state !== 'lost';

/** The user's program is stored by itself, and may have changed by the time that the grid is reopened. */
const withoutCode = (keys: Keys): Keys =>
  keys.method?.split(',').includes(OWN_METHOD)
    ? { ...keys, code: undefined, method: undefined, step: undefined, lane: undefined }
    : { ...keys, code: undefined };

/** `keys` are those of the open grid. */
export function updateLastGrid({ session: { origin }, view }: Workspace, keys: Keys): void {
  const [last, first] = [recall('last') ?? '', firstOrigin(origin)];
  if (isUsersOwn(origin, keys, last)) {
    if (displaced?.by !== first) displaced = origin === first ? undefined : { link: last, by: first };
    remember(view, 'last', formatFragment(withoutCode(keys)));
  } else if (displaced?.by === origin) {
    remember(view, 'last', displaced.link);
    displaced = undefined;
  }
}
