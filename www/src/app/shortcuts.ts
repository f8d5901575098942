import { messages } from '../i18n/language.ts';

export const shortcuts = messages<[keys: string, meaning: string][]>(
  [
    ['Space', 'Play or pause'],
    ['← →', 'One stride back or on; so do PageUp and PageDown'],
    ['Home End', 'To the start or the end'],
    ['R', 'Play backwards'],
    ['[ ]', 'Slower or faster'],
    ['+ − 0', 'Zoom in, out, or to the whole grid'],
    ['Shift+←↑↓→', 'Move the cursor, and see why that cell has its value'],
    ['P', 'Presentation mode'],
    ['H', 'Hide or show the answer'],
    ['Ctrl+V', 'Load a grid from the clipboard'],
    ['Ctrl+Z Ctrl+Y', 'Undo or redo a change of the grid'],
    ['Esc', 'Close what is open'],
    ['?', 'This sheet'],
  ],
  [
    ['Space', '재생 또는 일시 정지'],
    ['← →', '이전 또는 다음으로 (PageUp, PageDown도 같습니다)'],
    ['Home End', '처음 또는 끝으로'],
    ['R', '거꾸로 재생'],
    ['[ ]', '느리게 또는 빠르게'],
    ['+ − 0', '확대, 축소, 전체 보기'],
    ['Shift+←↑↓→', '커서를 옮기며 그 칸의 값이 나온 이유 보기'],
    ['P', '발표 모드'],
    ['H', '답 가리기 또는 보기'],
    ['Ctrl+V', '클립보드의 격자 불러오기'],
    ['Ctrl+Z Ctrl+Y', '격자 변경 실행 취소 또는 다시 실행'],
    ['Esc', '열린 것 닫기'],
    ['?', '이 도움말'],
  ],
);
