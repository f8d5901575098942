// Why an input was not read.

import type { Cause } from '../../engine/index.ts';
import { amount, plural } from '../../i18n/format.ts';
import { eun, ro } from '../../i18n/korean.ts';
import { messages } from '../../i18n/language.ts';
import type { Wording } from '../../i18n/wording.ts';
import { inputText } from './text.ts';

const GDAL = 'gdal_translate -of AAIGrid FILE grid.asc';
const SAVE_TEXT = 'numpy.savetxt("grid.txt", numpy.load(FILE))';

const causes: Wording<Cause> = {
  'no-grid': () => 'no grid found. Give rows of numbers, an array or a maze.',
  image: () => 'the only images that can be read are PNG and PGM height maps.',
  workbook: () => 'this is a workbook or an archive. Copy the cells, or save them as CSV.',
  binary: () => 'this is a binary file, not text.',
  'too-many-bytes': ({ megabytes }) => `the input is larger than the limit of ${megabytes} MB.`,
  'too-many-cells': ({ limit }) => `the grid is larger than the limit of ${amount(limit)} cells.`,
  'too-deep': () => 'the brackets are nested too deeply. A grid is a list of rows, with two levels.',
  'not-a-number': ({ text }) => `“${text}” is not a number or a wall (#).`,
  'out-of-range': () => 'a height must lie within ±2,147,483,647.',
  'empty-cell': () => 'a cell is empty. Write a height, or # for a wall.',
  'row-length': ({ expected, found }) => `this row has ${plural(found, 'value')}, not ${expected}.`,
  'row-count': ({ expected, found }) => `the size says ${plural(expected, 'row')}, but the input has ${found}.`,
  'cut-off': () => 'the input stops before its data is complete.',
  elided: () => '“...” stands for values that were left out. Print the whole array.',
  outside: ({ row, col, rows, cols }) => `(${row}, ${col}) is outside the ${rows}×${cols} grid.`,
  'second-marker': () => 'a maze has one start and one goal at most.',
  'bad-header': () => 'the header lacks a valid size or range, or the data does not match it.',
  'no-such-case': (cause) => `there is no case ${cause.case}; the input holds ${cause.cases}.`,
  'wrong-format': ({ format }) => `the input cannot be read as “${inputText().formats[format]}”.`,
  'damaged-link': () => 'the grid in the link is damaged.',
  'size-or-row': ({ expected, found }) =>
    `is this line a size or a row of heights? As a size it says ${plural(expected, 'row')}, but the input has ${found} under it.`,
  'stray-row': () => 'this row lies outside the brackets that hold the others. Move it inside them.',
  'misplaced-names': () =>
    'this column seems to name the rows. Delete it, or give it another label if it holds heights.',
  'too-many-lines': ({ limit }) => `the input has more than the limit of ${amount(limit)} lines.`,
  'too-many-empty-lines': ({ limit }) =>
    `the input has more than the limit of ${amount(limit)} lines with no value. Delete them.`,
  wrapped: () => 'this table was printed in blocks of columns. Save it as CSV, with to_csv, write.csv or writematrix.',
  keyed: () =>
    'this is a dictionary, and its keys could be rows or columns. Give a list of rows, as df.values.tolist() does.',
  npy: () => `this is a NumPy .npy file. Save it as text: ${SAVE_TEXT}`,
  surfer: () => `this is a Surfer grid. Convert it: ${GDAL}`,
  hgt: () => `this is an SRTM .hgt tile. Convert it: ${GDAL}`,
  tiff: () => `this is a TIFF or GeoTIFF image. Convert it: ${GDAL}`,
  'not-whole': ({ text }) => `“${text}” is not a whole number.`,
  'not-allowed': ({ text, allowed }) => `“${text}” is not allowed here. This problem expects ${allowed}.`,
  'line-form': ({ form }) => `this problem expects this line to look like “${form}”.`,
  'size-order': ({ columnsFirst, expected, found }) =>
    `this row has ${plural(found, 'value')}, not ${expected}. This problem’s size line gives the ${columnsFirst ? 'columns' : 'rows'} first.`,
  spacing: ({ isSpaced }) => `this problem writes a row ${isSpaced ? 'with' : 'without'} spaces between its cells.`,
  'not-symmetric': () =>
    'this problem’s matrix is symmetric, but this value differs from its mirror image across the diagonal.',
  leftover: () => 'this problem’s input ends before this line. Check the size above it.',
  arguments: ({ names }) => `this problem’s function takes (${names}).`,
  'too-many-cases': ({ limit }) => `the input has more than the limit of ${amount(limit)} cases.`,
  'no-graph': () => 'no graph found. Give one edge a line, as u v w, or a list of edges, or an adjacency matrix.',
  'graph-too-large': ({ limit }) => `the graph is larger than the limit of ${amount(limit)} vertices or edges.`,
  'edge-length': ({ expected, found }) => `each edge here needs ${expected} values, not ${found}.`,
  'edge-count': ({ expected, found }) => `the size says ${plural(expected, 'edge')}, but the input has ${found}.`,
  'not-a-vertex': ({ text }) =>
    `“${text}” is not a vertex. Give a whole number from 0, or a name of letters, digits and simple marks.`,
  'no-such-vertex': ({ text, vertices }) => `“${text}” is not among the ${vertices} vertices that the size gives.`,
  'not-a-weight': ({ text }) =>
    `“${text}” is not a weight. Give a number within ±2,147,483,647; each decimal place makes that range ten times smaller.`,
  'bad-dot': () =>
    'this cannot be read as DOT. Quote negative numbers and names that are not plain ASCII, and give each edge two names.',
  'bad-xml': () => 'this XML is damaged or cut short.',
  'bad-legend': ({ text }) => `“${text}” is not a meaning that can be set here.`,
  'no-such-end': () => 'a start or a goal must be an open cell of the grid, and these numbers do not point to one.',
  'left-over': ({ text }) => `what is “${text}” for? It is not part of the data, and this problem has no use for it.`,
  'unknown-symbol': ({ text }) => `what does “${text}” stand for?`,
  'size-alone': () => 'is this line a size whose rows are missing, or a row of heights?',
  'which-ends': () => 'which cells do these numbers name? The row or the column may come first, counted from 0 or 1.',
  'which-columns': () => 'what does each column hold?',
  'which-graph': () => 'is this an edge list, an adjacency list, or a list of points?',
  'inner-walls': () => 'this maze may have a frame of walls. Are the 0s its walls, or its corridors?',
  'maybe-no-edge': ({ text }) => `is ${text} a weight, or does it mean that there is no edge?`,
  'vertex-gaps': ({ missing }) =>
    `no edge uses ${amount(missing)} of the numbers up to this one. Are those vertices too?`,
  'case-only': ({ text }) => `“${text}” differs from an earlier name only in case. Is it the same vertex?`,
  'rounded-alike': () => 'some heights differ only in decimals that do not fit. Round them, or keep only their order?',
};

const en = {
  causes,
  at: (line: number, column: number, cause: string) => `At line ${line}, column ${column}: ${cause}`,
  inFile: (name: string, cause: string) => `${name}: ${cause}`,
  unreadable: 'the file could not be opened.',
  damagedPng: 'this PNG is damaged or cut short.',
  interlacedPng: 'an interlaced PNG needs 8 or 16 bits a pixel. Save it without interlacing.',
};

export const refusalText = messages(en, {
  causes: {
    'no-grid': () => '격자를 찾지 못했습니다. 숫자로 된 행이나 배열, 미로를 넣어 주세요.',
    image: () => '이미지는 PNG와 PGM 높이 지도만 읽을 수 있습니다.',
    workbook: () => '통합 문서나 압축 파일입니다. 셀을 복사하거나 CSV로 저장해 주세요.',
    binary: () => '텍스트가 아닌 바이너리 파일입니다.',
    'too-many-bytes': ({ megabytes }) => `입력이 한도인 ${megabytes} MB를 넘습니다.`,
    'too-many-cells': ({ limit }) => `격자가 한도인 ${amount(limit)}칸을 넘습니다.`,
    'too-deep': () => '괄호가 너무 깊게 중첩되어 있습니다. 2차원 배열까지만 읽습니다.',
    'not-a-number': ({ text }) => `“${text}” 부분은 수도 벽(#)도 아닙니다.`,
    'out-of-range': () => '높이는 ±2,147,483,647 이내여야 합니다.',
    'empty-cell': () => '빈 칸이 있습니다. 높이를 적거나, 벽이면 #을 적어 주세요.',
    'row-length': ({ expected, found }) => `이 행에는 값이 ${expected}개 있어야 하는데 ${found}개입니다.`,
    'row-count': ({ expected, found }) => `크기에는 ${expected}행이라고 적혀 있는데 입력은 ${found}행입니다.`,
    'cut-off': () => '데이터가 끝나기 전에 입력이 끊겼습니다.',
    elided: () => '“...” 자리의 값이 생략되어 있습니다. 배열 전체를 출력해 주세요.',
    outside: ({ row, col, rows, cols }) => `${eun(`(${row}, ${col})`)} ${rows}×${cols} 격자 밖입니다.`,
    'second-marker': () => '미로의 출발점과 도착점은 하나씩만 둘 수 있습니다.',
    'bad-header': () => '헤더에 올바른 크기나 범위가 없거나, 데이터가 헤더와 맞지 않습니다.',
    'no-such-case': (cause) => `${cause.case}번 케이스는 없습니다. 입력에는 ${cause.cases}개가 있습니다.`,
    'wrong-format': ({ format }) => `${ro(`“${inputText().formats[format]}”`)} 읽을 수 없는 입력입니다.`,
    'damaged-link': () => '링크에 담긴 격자가 손상되었습니다.',
    'size-or-row': ({ expected, found }) =>
      `이 줄은 크기인가요, 높이인가요? 크기라면 그 아래에 ${expected}행이 있어야 하는데 ${found}행이 있습니다.`,
    'stray-row': () => '이 행이 다른 행들을 묶은 괄호 밖에 있습니다. 괄호 안으로 옮겨 주세요.',
    'misplaced-names': () => '이 열은 행 이름으로 보입니다. 열을 지우거나, 높이라면 머리글을 바꿔 주세요.',
    'too-many-lines': ({ limit }) => `입력이 한도인 ${amount(limit)}줄을 넘습니다.`,
    'too-many-empty-lines': ({ limit }) =>
      `값이 없는 줄이 한도인 ${amount(limit)}줄을 넘습니다. 그 줄들을 지워 주세요.`,
    wrapped: () =>
      '열이 여러 덩어리로 나뉘어 출력된 표입니다. to_csv, write.csv, writematrix 등으로 CSV로 저장해 주세요.',
    keyed: () => '값에 붙은 키가 행인지 열인지 알 수 없습니다. df.values.tolist()처럼 행의 리스트로 넣어 주세요.',
    npy: () => `NumPy의 .npy 파일입니다. 텍스트로 저장해 주세요: ${SAVE_TEXT}`,
    surfer: () => `Surfer 격자 파일입니다. 변환해 주세요: ${GDAL}`,
    hgt: () => `SRTM의 .hgt 타일입니다. 변환해 주세요: ${GDAL}`,
    tiff: () => `TIFF 또는 GeoTIFF 이미지입니다. 변환해 주세요: ${GDAL}`,
    'not-whole': ({ text }) => `“${text}” 부분은 정수가 아닙니다.`,
    'not-allowed': ({ text, allowed }) => `“${text}” 부분은 올 수 없는 값입니다. 가능한 값: ${allowed}`,
    'line-form': ({ form }) => `이 문제에서 이 줄은 “${form}” 꼴입니다.`,
    'size-order': ({ columnsFirst, expected, found }) =>
      `이 행에는 값이 ${expected}개 있어야 하는데 ${found}개입니다. 이 문제의 크기 줄에는 ${columnsFirst ? '열' : '행'}의 수가 먼저 옵니다.`,
    spacing: ({ isSpaced }) => `이 문제에서는 한 행의 칸을 ${isSpaced ? '공백으로 띄어' : '공백 없이 붙여'} 씁니다.`,
    'not-symmetric': () => '이 문제의 행렬은 대칭인데, 이 값은 대각선 건너편의 값과 다릅니다.',
    leftover: () => '이 문제의 입력은 이 줄 앞에서 끝납니다. 위에 적힌 크기를 확인해 주세요.',
    arguments: ({ names }) => `이 문제의 함수가 받는 인자는 (${names})입니다.`,
    'too-many-cases': ({ limit }) => `케이스가 한도인 ${amount(limit)}개를 넘습니다.`,
    'no-graph': () =>
      '그래프를 찾지 못했습니다. 한 줄에 간선 하나씩 u v w로 적거나, 간선 배열 또는 인접 행렬을 넣어 주세요.',
    'graph-too-large': ({ limit }) => `정점이나 간선이 한도인 ${amount(limit)}개를 넘습니다.`,
    'edge-length': ({ expected, found }) => `간선 하나는 값 ${expected}개여야 하는데 ${found}개입니다.`,
    'edge-count': ({ expected, found }) => `크기에는 간선이 ${expected}개라고 적혀 있는데 실제로는 ${found}개입니다.`,
    'not-a-vertex': ({ text }) =>
      `${eun(`“${text}”`)} 정점이 아닙니다. 0 이상의 정수나 글자·숫자·간단한 기호로 된 이름을 적어 주세요.`,
    'no-such-vertex': ({ text, vertices }) => `${eun(`“${text}”`)} 크기에 적힌 정점 ${vertices}개를 벗어납니다.`,
    'not-a-weight': ({ text }) =>
      `${eun(`“${text}”`)} 가중치가 아닙니다. ±2,147,483,647 이내의 수여야 하고, 소수 자리가 하나 늘 때마다 범위는 10분의 1로 줄어듭니다.`,
    'bad-dot': () =>
      'DOT로 읽을 수 없습니다. 음수와 ASCII가 아닌 이름은 따옴표로 묶고, 간선마다 이름을 두 개 적어 주세요.',
    'bad-xml': () => 'XML이 손상되었거나 중간에 끊겼습니다.',
    'bad-legend': ({ text }) => `“${text}” 부분은 지정할 수 없는 뜻입니다.`,
    'no-such-end': () => '이 수들이 가리키는 곳이 격자의 길이 아니어서 출발점이나 도착점이 될 수 없습니다.',
    'left-over': ({ text }) => `“${text}” 부분은 무엇인가요? 데이터에 속하지 않고, 이 문제에서 쓰이지도 않습니다.`,
    'unknown-symbol': ({ text }) => `“${text}” 기호는 무슨 뜻인가요?`,
    'size-alone': () => '이 줄은 행이 빠진 크기인가요, 높이를 적은 행인가요?',
    'which-ends': () => '이 수들은 어느 칸인가요? 행과 열 중 어느 쪽이 먼저인지, 0과 1 중 어디부터 세는지 골라 주세요.',
    'which-columns': () => '각 열은 무엇을 뜻하나요?',
    'which-graph': () => '간선 목록인가요, 인접 리스트인가요, 점 목록인가요?',
    'inner-walls': () => '테두리가 벽인 미로일 수 있습니다. 0은 벽인가요, 길인가요?',
    'maybe-no-edge': ({ text }) => `${text} 값은 가중치인가요, 간선이 없다는 뜻인가요?`,
    'vertex-gaps': ({ missing }) =>
      `이 번호까지 중 ${amount(missing)}개는 어느 간선에도 없습니다. 그 번호도 정점인가요?`,
    'case-only': ({ text }) => `${eun(`“${text}”`)} 앞의 이름과 대소문자만 다릅니다. 같은 정점인가요?`,
    'rounded-alike': () => '담을 수 없는 소수 자리에서만 다른 높이가 있습니다. 반올림할까요, 순서만 쓸까요?',
  },
  at: (line, column, cause) => `${line}번째 줄 ${column}번째 글자: ${cause}`,
  inFile: (name, cause) => `${name}: ${cause}`,
  unreadable: '파일을 열지 못했습니다.',
  damagedPng: 'PNG 파일이 손상되었거나 중간에 끊겼습니다.',
  interlacedPng: '인터레이스 PNG는 8비트나 16비트여야 합니다. 인터레이스 없이 저장해 주세요.',
});
