import { messages } from '../../i18n/language.ts';

export const frontText = messages(
  {
    headline: ['Watch the algorithm.', 'Then watch your own.'],
    about: 'Floodline shows graph and grid algorithms step by step, and draws and checks your own program.',
    step: 'Step through it',
    caption: 'Dijkstra’s algorithm as rising water. Drag the start (S) or the goal (G).',
    loading: 'Loading…',
    picture: 'Hills in 3D. Water rises from S, always over the lowest shore, until it reaches G.',
    start: 'S, the start. The arrow keys move it.',
    goal: 'G, the goal. The arrow keys move it.',
    gallery: 'Problems',
  },
  {
    headline: ['알고리즘을 보고,', '내 코드도 보세요.'],
    about:
      'Floodline은 그래프와 격자 알고리즘을 한 단계씩 보여 주고, 내가 짠 프로그램도 그림으로 보여 주며 검사합니다.',
    step: '한 단계씩 보기',
    caption: '차오르는 물로 보는 다익스트라. 출발점 S나 도착점 G를 끌어 보세요.',
    loading: '불러오는 중…',
    picture: '입체 언덕. S에서 차오른 물이 가장 낮은 물가부터 넘어 G에 닿습니다.',
    start: '출발점 S. 화살표 키로 옮깁니다.',
    goal: '도착점 G. 화살표 키로 옮깁니다.',
    gallery: '문제',
  },
);
