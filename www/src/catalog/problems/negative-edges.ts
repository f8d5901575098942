import { type Language, messages } from '../../i18n/language.ts';
import { example, millionEdges, type ProblemEntry, type ProblemWords } from '../entry.ts';
import { entry as distances } from './distances.ts';

/** It asks what `distances` does, and has two of its methods. */
function likeDistances(language: Language, name: string, question: string): ProblemWords {
  const words = distances.words(language);
  const { dijkstra, 'bellman-ford': bellmanFord } = words.methods;
  if (!dijkstra?.onNegativeEdges || !bellmanFord) throw new Error('distances has Dijkstra and Bellman-Ford.');
  const methods = { 'bellman-ford': bellmanFord, dijkstra: { name: dijkstra.name, about: dijkstra.onNegativeEdges } };
  return { ...words, name, question, methods };
}

export const entry: ProblemEntry = {
  idea: 'graphs',
  place: 4,
  words: messages<ProblemWords>(
    likeDistances('en', 'Negative edges', 'How far is each vertex from the start, if edges may be negative?'),
    likeDistances('ko', '음수 간선', '음수 간선이 있을 수 있을 때, 시작 정점에서 각 정점까지의 거리는 얼마일까요?'),
  ),
  examples: [
    example(
      'A refund on the way',
      '도중에 돌려받는 비용',
      'graph:5;names:S,A,B,C,D;directed;at:0,300/330,0/330,600/700,300/1000,300;edges:3,4,3/1,3,2/2,1,-4/2,3,6/0,1,3/0,2,5',
    ),
    example(
      'A negative cycle',
      '돌수록 줄어드는 사이클',
      'graph:5;names:S,A,B,C,D;directed;at:0,300/300,300/620,0/620,600/1000,300;edges:0,1,2/1,2,4/2,3,-7/3,1,1/3,4,5',
    ),
    millionEdges,
  ],
};
