// The card in which grids are pasted, drawn, generated and copied.

import type { Shape, Style } from '../../../engine/index.ts';
import { plural } from '../../../i18n/format.ts';
import { messages } from '../../../i18n/language.ts';

const en = {
  title: 'Your grid',
  tabs: { text: 'Paste', draw: 'Draw', generate: 'Generate', copy: 'Copy out' },
  undo: 'Undo',
  redo: 'Redo',

  box: 'Input',
  placeholder: 'Paste or type a grid, such as\n\n3 3\n1 2 3\n6 5 4\n7 8 9',
  load: 'Load',
  openFile: 'Open a file…',
  clear: 'Clear',
  tooLong: (size: string) => `${size} is too long to edit here, so only its beginning is shown.`,
  anywhere:
    'Judge input, arrays, spreadsheet cells, mazes and height maps are read as they are. You can also paste, or drop a file, anywhere on the page.',

  tool: 'Tool',
  tools: {
    type: 'Type',
    raise: 'Raise',
    lower: 'Lower',
    order: 'Order',
    wall: 'Wall',
    erase: 'Erase wall',
    start: 'Start',
    goal: 'Goal',
  },
  listTools: { raise: 'Later', lower: 'Sooner' },
  hints: {
    type: 'Choose a cell and type a number, or # for a wall. Enter goes on to the next cell.',
    raise: 'Click or drag to make the numbers larger.',
    lower: 'Click or drag to make the numbers smaller.',
    order: 'Click or drag over cells in the order that they should come. The rest follow as before.',
    wall: 'Click or drag to draw walls.',
    erase: 'Click or drag over walls. Each takes a neighbour’s number.',
    start: 'Drag S, or click where routes should begin.',
    goal: 'Drag G, or click where routes should end.',
  },
  conversion: {
    none: 'This problem shows other numbers in place of yours. Edits change your own numbers, and the picture follows.',
    byOrder: 'Setting the order replaces all your numbers with their places in a list. Undo brings them back.',
    toHeights: 'Here your list of cells serves as heights. After an edit it will no longer be a list.',
  },
  byKeyboard: 'Shift and the arrow keys move the cursor.',
  heightOf: (cell?: string) => (cell ? `Value of ${cell}` : 'Value'),
  placeOf: (cell?: string) => (cell ? `Place of ${cell} in the list` : 'Place in the list'),
  chooseCell: 'Choose a cell on the grid',
  brushWidth: (cells: number) => `Brush: ${plural(cells, 'cell')} wide`,
  strength: 'Strength',
  nextPlace: 'The next cell gets place',
  rows: 'Rows',
  cols: 'Columns',
  resize: 'Resize',
  flat: 'Start flat',

  shape: 'Shape',
  shapes: {
    hills: 'Hills',
    noise: 'Noise',
    maze: 'Maze',
    spiral: 'Spiral',
    slope: 'Slope',
    worst: 'Worst case',
  } satisfies Record<Shape, string>,
  worst: 'A shape that is hard on this problem’s slowest method. It may be easy for the others.',
  seed: 'Seed',
  generate: 'Generate',
  another: 'Next seed',

  style: 'Form',
  styles: { judge: 'Judge', leetcode: 'LeetCode', csv: 'CSV' } satisfies Record<Style, string>,
  copy: 'Copy the grid',
  endsNotCopied: 'These forms have no place for a moved start or goal. A link from Share keeps them.',
  listWithWalls:
    'A list with walls is copied as heights, so any cells that it leaves out come last. A link from Share keeps everything.',
};

export const editorText = messages(en, {
  title: '내 격자',
  tabs: { text: '붙여넣기', draw: '그리기', generate: '생성', copy: '복사' },
  undo: '실행 취소',
  redo: '다시 실행',

  box: '입력',
  placeholder: '격자를 붙여넣거나 입력하세요. 예:\n\n3 3\n1 2 3\n6 5 4\n7 8 9',
  load: '불러오기',
  openFile: '파일 열기…',
  clear: '비우기',
  tooLong: (size) => `너무 길어서(${size}) 여기서는 편집할 수 없고 앞부분만 보여 줍니다.`,
  anywhere:
    '예제 입력, 배열, 스프레드시트 셀, 미로, 높이 지도를 그대로 읽습니다. 페이지 어디에나 붙여넣거나 파일을 끌어다 놓아도 됩니다.',

  tool: '도구',
  tools: {
    type: '값 입력',
    raise: '높이기',
    lower: '낮추기',
    order: '순서',
    wall: '벽',
    erase: '벽 지우기',
    start: '출발점',
    goal: '도착점',
  },
  listTools: { raise: '늦추기', lower: '앞당기기' },
  hints: {
    type: '칸을 고르고 수를 입력하세요. 벽은 #입니다. Enter를 누르면 다음 칸으로 갑니다.',
    raise: '누르거나 드래그하면 값이 커집니다.',
    lower: '누르거나 드래그하면 값이 작아집니다.',
    order: '원하는 순서대로 칸을 누르거나 드래그하세요. 나머지 칸은 원래 순서대로 뒤를 잇습니다.',
    wall: '누르거나 드래그해서 벽을 그립니다.',
    erase: '벽 위를 누르거나 드래그하세요. 지운 자리는 이웃 칸의 값을 받습니다.',
    start: 'S를 드래그하거나, 출발할 칸을 누르세요.',
    goal: 'G를 드래그하거나, 도착할 칸을 누르세요.',
  },
  conversion: {
    none: '이 문제는 원래 값을 다른 수로 바꿔 보여 줍니다. 편집하면 원래 값이 바뀌고, 그림은 그에 맞춰집니다.',
    byOrder: '순서를 정하면 모든 칸의 값이 목록의 순서로 바뀝니다. 실행 취소로 되돌릴 수 있습니다.',
    toHeights: '여기서는 칸 목록을 높이로 쓰고 있습니다. 편집하면 더는 목록이 아니게 됩니다.',
  },
  byKeyboard: 'Shift와 방향키로 커서를 옮깁니다.',
  heightOf: (cell) => (cell ? `${cell}의 값` : '값'),
  placeOf: (cell) => (cell ? `${cell}의 순서` : '순서'),
  chooseCell: '격자에서 칸을 고르세요',
  brushWidth: (cells) => `붓 너비: ${cells}칸`,
  strength: '세기',
  nextPlace: '다음에 누를 칸의 순서',
  rows: '행',
  cols: '열',
  resize: '크기 변경',
  flat: '평지로 시작',

  shape: '모양',
  shapes: { hills: '언덕', noise: '무작위', maze: '미로', spiral: '나선', slope: '비탈', worst: '최악의 경우' },
  worst: '이 문제의 가장 느린 풀이에 불리한 모양입니다. 다른 풀이에는 쉬울 수도 있습니다.',
  seed: '시드',
  generate: '생성하기',
  another: '다음 시드',

  style: '형식',
  styles: { judge: '채점 입력', leetcode: 'LeetCode', csv: 'CSV' },
  copy: '격자 복사',
  endsNotCopied: '옮긴 출발점과 도착점은 이 형식에 담기지 않습니다. 공유 링크에는 담깁니다.',
  listWithWalls:
    '벽이 있는 목록은 높이로 복사되므로 목록에 없던 칸이 마지막 차례가 됩니다. 공유 링크에는 그대로 담깁니다.',
});
