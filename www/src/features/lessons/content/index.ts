import { backwards } from './backwards.ts';
import { frontier } from './frontier.ts';
import { guessing } from './guessing.ts';
import { lateRoutes } from './late-routes.ts';
import { layers } from './layers.ts';
import { lowestRim } from './lowest-rim.ts';
import { nearestFirst } from './nearest-first.ts';
import { oneWay } from './one-way.ts';
import { remembering } from './remembering.ts';
import { waterWall } from './water-wall.ts';

/** In the order of teaching. */
export const LESSONS = [
  nearestFirst,
  layers,
  frontier,
  lowestRim,
  guessing,
  backwards,
  waterWall,
  oneWay,
  lateRoutes,
  remembering,
];
