// Finding a problem or a judge.
import { expect, test } from 'vitest';
import { search } from '../../src/catalog/search.ts';
import { judges } from '../../src/engine/index.ts';

test('a search takes a name, a number or an address, in either language', () => {
  const best = (query: string) => {
    const { choices, missing } = search(query);
    return missing ? 'missing' : (choices[0]?.judge?.id ?? choices[0]?.problem);
  };
  for (const { id, url, title, number, signature } of judges()) {
    const queries = [
      id,
      url,
      `${url}?tab=1#top`,
      number && `${number}. ${title}`,
      signature?.method.replace(/^solution$/, ''),
    ];
    for (const query of queries.filter(Boolean)) expect(best(query), query).toBe(id);
  }
  const wanted = {
    '1520': 'boj-1520',
    '백준 7576번': 'boj-7576',
    'BOJ7576 파이썬': 'boj-7576',
    'ＬＣ ９９４': 'leetcode-994',
    토마토: 'boj-7576',
    tomato: 'boj-7576',
    벽부수고: 'break-walls',
    'cheapest rou': 'cheapest',
    'Number of Islands II': 'leetcode-305',
    'numislands 2': 'leetcode-305',
    다익스트라: 'ladder',
    '0-1 BFS': 'fewest-walls',
    'priority flood': 'rainwater',
    dp: 'downhill',
    '프로그래머스 네트워크': 'programmers-43162',
    'cses counting rooms': 'cses-1192',
    'https://cses.fi/problemset/view/1671/': 'cses-1671',
    'https://programmers.co.kr/learn/courses/30/lessons/1844?language=java': 'programmers-1844',
    'boj.kr/2178': 'boj-2178',
    'https://leetcode.cn/problems/number-of-islands/description/': 'leetcode-200',
    'https://leetcode.com/problems/two-sum/': 'missing',
    'https://www.acmicpc.net/problem/200': 'missing',
    'https://example.org/problem/1520': 'missing',
    'boj 994': 'missing',
    '152': 'missing',
    '2': 'missing',
    '7569 토마토': 'missing',
    xylophone: undefined,
    '???': undefined,
  };
  expect(Object.fromEntries(Object.keys(wanted).map((query) => [query, best(query)]))).toEqual(wanted);
});
