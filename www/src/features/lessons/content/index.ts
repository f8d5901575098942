import { backwards } from './backwards.ts';
import { bfsAndDfs } from './bfs-and-dfs.ts';
import { frontier } from './frontier.ts';
import { gridAsGraph } from './grid-as-graph.ts';
import { guessing } from './guessing.ts';
import { lateRoutes } from './late-routes.ts';
import { layers } from './layers.ts';
import { lowestRim } from './lowest-rim.ts';
import { nearestFirst } from './nearest-first.ts';
import { oneWay } from './one-way.ts';
import { relaxation } from './relaxation.ts';
import { remembering } from './remembering.ts';
import { unionFind } from './union-find.ts';
import { waterWall } from './water-wall.ts';

/** In the order of teaching. */
export const LESSONS = [
  bfsAndDfs,
  relaxation,
  unionFind,
  gridAsGraph,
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
