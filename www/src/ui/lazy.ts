// What sits behind a click is fetched when it is first wanted, which keeps the first load small.
import { shellText } from '../app/text.ts';
import { warn } from './notice.ts';

/** The module that is being imported; or nothing, and a notice that says so. */
export const arrived = <Module>(importing: Promise<Module>): Promise<Module | undefined> =>
  importing.catch(() => void warn(() => shellText().partNotLoaded));
