// Giving an answer, and hearing the verdict.

import { messages } from '../../i18n/language.ts';
import type { Nouns } from '../../i18n/naming.ts';

const en = {
  yourAnswer: 'Your answer',
  pickOrType: ({ input }: Nouns) => `Pick it on the ${input}, or type it`,
  rowColumn: 'row, column',
  unread: { number: 'Type a number.', cell: 'Type a row and a column, with a comma between.' },
  noSuchName: 'Type the name of a vertex.',
  check: 'Check',
  moreBelow: 'More below',
  outcomes: { right: '✓ Right.', wrong: '✗ Not quite.', shown: 'Answer:' },
  showAnswer: 'Show answer',
  finish: 'Finish',
};

export const answeringText = messages(en, {
  yourAnswer: '내 답',
  pickOrType: ({ input }) => `${input}에서 고르거나 입력하세요`,
  rowColumn: '행, 열',
  unread: { number: '숫자를 입력하세요.', cell: '행과 열을 쉼표로 구분해 입력하세요.' },
  noSuchName: '정점의 이름을 입력하세요.',
  check: '확인',
  moreBelow: '아래에 더 있음',
  outcomes: { right: '✓ 맞았습니다.', wrong: '✗ 아쉽네요.', shown: '해설:' },
  showAnswer: '정답 보기',
  finish: '마치기',
});
