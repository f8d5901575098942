import { messages } from '../../i18n/language.ts';

export const buttonText = messages(
  { checkMyCode: 'Check my code', openInPython: 'Open in Python' },
  { checkMyCode: '내 코드 검사', openInPython: 'Python으로 열기' },
);
