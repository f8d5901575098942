// What a user's table was found to hold.

import type { ProblemId } from '../../catalog/index.ts';
import type { Meaning } from '../../engine/index.ts';
import { messages } from '../../i18n/language.ts';

/** For routes that end on a cell, and for those that begin on it. */
type Meanings = [inward: string, onward?: string];

const fromEnds = (what: string): Meanings => [
  `${what} from the start to this cell`,
  `${what} from the goal to this cell`,
];
const fromEndsKo = (what: string): Meanings => [`출발점에서 이 칸까지 ${what}`, `도착점에서 이 칸까지 ${what}`];

const en = {
  byProblem: {
    ladder: fromEnds('the shortest ladder'),
    effort: fromEnds('the least effort'),
    swim: fromEnds('the lowest water that lets you swim'),
    maximin: fromEnds('the best score'),
    cheapest: fromEnds('the least cost'),
    maze: fromEnds('the fewest moves'),
    'break-walls': fromEnds('the fewest moves'),
    'fewest-walls': fromEnds('the fewest walls'),
    downhill: ['routes from the start to this cell', 'routes from this cell to the goal'],
    'all-climbs': ['rising paths that end here', 'rising paths that begin here'],
    'longest-climb': ['the longest rising path that ends here', 'the longest rising path that begins here'],
    spread: ['the day on which this cell is reached'],
    rainwater: ['the height of this cell, including its water'],
  } as Record<ProblemId, Meanings>,
  otherwise: ['the best of the routes that end here', 'the best of the routes that begin here'] as Meanings,
  onGraph: {
    distance: 'the distance from the start',
    parent: 'the parent in the tree',
    reached: 'whether the start reaches this vertex',
  } as Record<string, string>,
};

const ko: typeof en = {
  byProblem: {
    ladder: fromEndsKo('필요한 가장 짧은 사다리'),
    effort: fromEndsKo('드는 최소 노력'),
    swim: fromEndsKo('헤엄칠 수 있는 가장 낮은 수위'),
    maximin: fromEndsKo('얻는 최고 점수'),
    cheapest: fromEndsKo('드는 최소 비용'),
    maze: fromEndsKo('최소 이동 횟수'),
    'break-walls': fromEndsKo('최소 이동 횟수'),
    'fewest-walls': fromEndsKo('부수는 벽의 최소 개수'),
    downhill: ['출발점에서 이 칸까지의 경로 수', '이 칸에서 도착점까지의 경로 수'],
    'all-climbs': ['이 칸에서 끝나는 오르막 경로 수', '이 칸에서 시작하는 오르막 경로 수'],
    'longest-climb': ['이 칸에서 끝나는 가장 긴 오르막', '이 칸에서 시작하는 가장 긴 오르막'],
    spread: ['이 칸에 닿는 날'],
    rainwater: ['물을 포함한 이 칸의 높이'],
  },
  otherwise: ['이 칸에서 끝나는 경로 중 최선의 값', '이 칸에서 시작하는 경로 중 최선의 값'],
  onGraph: { distance: '시작 정점에서의 거리', parent: '트리에서의 부모', reached: '시작 정점에서 닿는지 여부' },
};

const text = messages(en, ko);

export function meaningText(problem: ProblemId, { source, plus }: Meaning): string {
  const [inward, onward = inward] = text().byProblem[problem] ?? text().otherwise;
  const meaning = text().onGraph[source] ?? (source === 'inward' ? inward : onward);
  return `${meaning}${plus === 0 ? '' : plus > 0 ? ` + ${plus}` : ` − ${-plus}`}`;
}
