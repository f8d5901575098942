const EXACT = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 9, signDisplay: 'negative' });

type Place = { row: number; col: number };

/** A cell of a grid. */
export const placeName = ({ row, col }: Place): string => `(${row}, ${col})`;

/** A name between Unicode's isolates, which show nothing, keep its direction to itself, and let a sentence find it. */
export const vertexMark = (name: string): string => `\u2068${name}\u2069`;

export const withBareNames = (text: string): string => text.replace(/[\u2068\u2069]/g, '');

/** A height, cost or count as a sentence has it, with a true minus sign. */
export function figure(value: number | string): string {
  const text = typeof value === 'number' ? EXACT.format(value) : value;
  return text.replace('-', '−');
}

/** One number, or several as Python writes them. */
export const tuple = (numbers: number[]): string =>
  numbers.length === 1 ? numbers.map(figure).join() : `(${numbers.map(figure).join(', ')})`;

/** A figure that follows an operator. */
export const operand = (text: string): string => (text.startsWith('−') ? `(${text})` : text);

const GROUPED = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** An amount of work, with thousands marked. */
export const amount = (count: number): string => GROUPED.format(count);

/** A figure cut down to a few characters. */
export function brief(value: number | string): string {
  const number = Number(value);
  if (Number.isNaN(number) || Math.abs(number) < 1e5) return figure(value);
  return figure(Math.abs(number) < 1e15 ? COMPACT.format(number) : `≈${number.toExponential(1).replace('+', '')}`);
}

export const plural = (count: string | number, noun: string): string =>
  `${count} ${noun}${String(count) === '1' ? '' : 's'}`;

/** A sentence without its markup. */
export const plainText = (sentence: string): string => withBareNames(sentence).replace(/\*\*|`/g, '');
