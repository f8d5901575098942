import { messages } from '../../i18n/language.ts';

export const buttonText = messages(
  {
    checkMyCode: 'Check my code',
    openInPython: 'Open in Python',
    checkAgainst: 'Check my code against an accepted solution',
  },
  { checkMyCode: '내 코드 검사', openInPython: 'Python으로 열기', checkAgainst: '정답 코드와 비교해 내 코드 검사하기' },
);
