// What sits behind a click is fetched when it is first wanted.
import { warn } from './notice.ts';
import { uiText } from './text.ts';

/** The module that is being imported; or nothing, and a notice that says so. */
export const loadOrWarn = <Module>(importing: Promise<Module>): Promise<Module | undefined> =>
  importing.catch(() => void warn(() => uiText().partNotLoaded));
