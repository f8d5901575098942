// How an input was read.
import type { Format, Note } from '../../engine/index.ts';
import { amount, plural } from '../../i18n/format.ts';
import { ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import type { Wording } from '../../i18n/wording.ts';

const lastPlace = (decimals: number): string => (10 ** -decimals).toFixed(decimals);

const formats: Record<Format, string> = {
  judge: 'judge format',
  array: 'array',
  maze: 'maze',
  digits: 'one digit a cell',
  'tab-separated': 'tab-separated',
  'semicolon-separated': 'semicolon-separated',
  markdown: 'Markdown table',
  'comma-separated': 'comma-separated',
  'space-separated': 'space-separated',
  'decimal-comma': 'table with decimal commas',
  'header-row': 'table with a header row',
  'row-names': 'table with a header and row names',
  'cell-list': 'list of cells',
  'bare-cell-list': 'list of cells with no size',
  esri: 'ESRI ASCII grid',
  pgm: 'PGM image',
};

const koreanFormats: Record<Format, string> = {
  judge: '온라인 저지 형식',
  array: '배열',
  maze: '미로',
  digits: '한 칸에 숫자 하나',
  'tab-separated': '탭으로 구분한 표',
  'semicolon-separated': '세미콜론으로 구분한 표',
  markdown: '마크다운 표',
  'comma-separated': '쉼표로 구분한 표',
  'space-separated': '공백으로 구분한 표',
  'decimal-comma': '쉼표가 소수점인 표',
  'header-row': '머리글 행이 있는 표',
  'row-names': '머리글과 행 이름이 있는 표',
  'cell-list': '칸 목록',
  'bare-cell-list': '크기 없는 칸 목록',
  esri: 'ESRI ASCII 격자',
  pgm: 'PGM 이미지',
};

const notes: Wording<Note> = {
  'several-cases': (note) => `case ${note.case} of ${note.cases}`,
  'text-skipped': ({ line }) => `text at line ${line} skipped`,
  'gap-skipped': ({ line }) => `empty row at line ${line} skipped`,
  'header-skipped': () => 'header row skipped',
  'row-names-skipped': () => 'row names skipped',
  'totals-skipped': () => 'totals skipped',
  'no-size-line': () => 'first line read as heights, since it does not fit as a size',
  'one-column': () => 'each line read as one number',
  reshaped: ({ rows, cols }) => `lines rearranged to the stated ${rows}×${cols}`,
  thousands: () => 'marks between groups of three digits read as thousands',
  'decimal-comma': () => 'commas read as decimal points',
  rounded: ({ decimals }) => `heights rounded to the nearest ${lastPlace(decimals)}`,
  'missing-as-walls': ({ count }) => `walls for ${plural(amount(count), 'cell')} with no data`,
  'size-from-cells': () => 'size taken from the listed cells',
  'counts-from-zero': () => 'the list counts from 0',
  repeats: ({ count }) => `${plural(amount(count), 'turn')} spent on a repeated cell`,
  unlisted: ({ count }) => `${plural(amount(count), 'cell')} never listed and left unchanged`,
  'heights-as-order': () => 'heights give the order, lowest first',
  'order-as-heights': () => 'places in the list serve as heights',
};

const en = {
  open: 'Paste or edit a grid',
  formats,
  notes,
  showPlace: 'Show the input',
  png: (depth: number) => `${depth}-bit PNG`,
  brightness: 'brightness of colours read as height',
  transparent: (count: number) => `walls for ${plural(amount(count), 'transparent pixel')}`,
  fits: (problem: string) => `It fits “${problem}”`,
  readAs: (format: string) => `Read as “${format}”`,
  asList: 'Solve as a list of flooding cells',
  caseOf: (nth: number, cases: number) => `Case ${nth} of ${cases}`,
  previousCase: 'Previous case',
  nextCase: 'Next case',
  matches: (expected: string) => `✓ matches the expected ${expected}`,
  differs: (expected: string) => `✗ the sample expects ${expected}. Is this the right problem?`,
};

export const inputText = messages(en, {
  open: '격자 붙여넣기·편집',
  formats: koreanFormats,
  notes: {
    'several-cases': (note) => `케이스 ${note.cases}개 중 ${note.case}번`,
    'text-skipped': ({ line }) => `${line}번째 줄의 글 건너뜀`,
    'gap-skipped': ({ line }) => `${line}번째 줄의 빈 행 건너뜀`,
    'header-skipped': () => '머리글 행 건너뜀',
    'row-names-skipped': () => '행 이름 건너뜀',
    'totals-skipped': () => '합계 건너뜀',
    'no-size-line': () => '첫 줄이 크기와 맞지 않아 높이로 읽음',
    'one-column': () => '한 줄을 수 하나로 읽음',
    reshaped: ({ rows, cols }) => `적힌 크기 ${rows}×${cols}에 맞춰 줄을 다시 나눔`,
    thousands: () => '세 자리마다 있는 기호를 천 단위 구분으로 읽음',
    'decimal-comma': () => '쉼표를 소수점으로 읽음',
    rounded: ({ decimals }) => `높이를 ${lastPlace(decimals)} 단위로 반올림`,
    'missing-as-walls': ({ count }) => `값이 없는 ${amount(count)}칸은 벽`,
    'size-from-cells': () => '크기는 목록의 칸에 맞춤',
    'counts-from-zero': () => '좌표가 0부터 시작',
    repeats: ({ count }) => `중복된 칸 ${amount(count)}개는 차례만 차지`,
    unlisted: ({ count }) => `목록에 없는 ${amount(count)}칸은 그대로 둠`,
    'heights-as-order': () => '낮은 칸부터 차례로 사용',
    'order-as-heights': () => '목록의 순서를 높이로 사용',
  },
  showPlace: '입력 보기',
  png: (depth) => `${depth}비트 PNG`,
  brightness: '색의 밝기를 높이로 읽음',
  transparent: (count) => `투명한 픽셀 ${amount(count)}개는 벽`,
  fits: (problem) => `${ro(`“${problem}”`)} 열면 맞습니다`,
  readAs: (format) => `${ro(`“${format}”`)} 읽기`,
  asList: '물에 잠기는 칸의 목록으로 풀기',
  caseOf: (nth, cases) => `케이스 ${nth}/${cases}`,
  previousCase: '이전 케이스',
  nextCase: '다음 케이스',
  matches: (expected) => `✓ 예제 출력(${expected})과 일치`,
  differs: (expected) => `✗ 예제 출력은 ${expected}입니다. 문제를 맞게 골랐나요?`,
});
