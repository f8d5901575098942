import { editorFeature } from '../features/editor/index.ts';
import { exportFeature } from '../features/export/index.ts';
import type { Feature, Host, Slots } from '../features/feature.ts';
import { homeworkFeature } from '../features/homework/index.ts';
import { insightFeature } from '../features/insight/index.ts';
import { lessonsFeature } from '../features/lessons/index.ts';
import { ownCodeFeature } from '../features/own-code/index.ts';
import { predictFeature } from '../features/predict/index.ts';
import type { ViewOpener } from '../persistence/view-keys.ts';

/** In the order in which they fill each slot. */
export const featuresFor = (host: Host): Feature[] =>
  [editorFeature, ownCodeFeature, lessonsFeature, predictFeature, homeworkFeature, exportFeature, insightFeature].map(
    (make) => make(host),
  );

export const fill = (features: Feature[], slot: keyof Slots): unknown[] => features.map((feature) => feature[slot]?.());

/** Asks every feature for a link's `view`. */
export const openerAmong =
  (features: Feature[]): ViewOpener =>
  async (view, keys) =>
    (await Promise.all(features.map((feature) => feature.openerOf?.(view, keys)))).find(Boolean);
