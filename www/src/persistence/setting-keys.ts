// A grid's settings as keys of a link, for the grids that do not travel packed.

import type { Grid } from '../engine/index.ts';
import { MOST_BREAKS, type Settings } from '../model/settings.ts';
import type { Keys } from './fragment.ts';

/** What a generator gives. */
const USUAL = { neighbours: 4, breaks: 1 };

export const settingKeys = ({ neighbours, breaks }: Grid): Keys => ({
  neighbours: neighbours === USUAL.neighbours ? undefined : String(neighbours),
  breaks: breaks === USUAL.breaks ? undefined : String(breaks),
});

export const settingsIn = ({ neighbours, breaks = '' }: Keys): Settings => ({
  neighbours: ([4, 8] as const).find((count) => String(count) === neighbours),
  breaks: /^\d+$/.test(breaks) && Number(breaks) <= MOST_BREAKS ? Number(breaks) : undefined,
});

/** The keys whose values make no sense. */
export const invalidSettings = (keys: Keys): string[] =>
  (['neighbours', 'breaks'] as const).filter((key) => keys[key] !== undefined && settingsIn(keys)[key] === undefined);
