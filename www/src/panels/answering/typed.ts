// Answers as learners type them. Only known words are passed over, since "8만" or "not 8" is not 8.

import { figure } from '../../i18n/format.ts';
import type { Naming } from '../../i18n/naming.ts';

const LEAD = /^(?:(?:answer|day|정답은?|답은?|길이)\s*)?[=:]?\s*/;
const UNIT = /\s*(?:st|nd|rd|th)?\s*(?:(?:day|time|route|way|cell)s?|일째|일\s?차|일|번째|번|회|개|가지|칸)?\s*날?$/;
const ENDING = /\s*(?:입니다|이요|요)?[.!?]?$/;

const bare = (typed: string): string =>
  typed.normalize('NFKC').toLowerCase().trim().replace(LEAD, '').replace(ENDING, '');

/** A typed number as `figure` writes it. It stays text, since a count may be too large for a float. */
export function readNumber(typed: string): string | undefined {
  const plain = bare(typed)
    .replace(UNIT, '')
    .replace(/,(?=\d{3}\b)/g, '')
    .replace('−', '-');
  const [, sign, whole, decimals] = /^([-+]?)(?=\.?\d)0*(\d*)(?:\.(\d*?)0*)?$/.exec(plain) ?? [];
  if (whole === undefined) return undefined;
  const size = `${whole || 0}${decimals ? `.${decimals}` : ''}`;
  return figure(sign === '-' && size !== '0' ? `-${size}` : size);
}

/** A typed cell or vertex as `naming` writes it. */
export function readCell(typed: string, naming: Naming): string | undefined {
  if (naming.kind === 'graph') {
    const name = typed.trim();
    const vertex = naming.findVertex(name) ?? naming.findVertex(name.toUpperCase());
    return vertex && naming.nameOf(vertex);
  }
  const plain = bare(typed).replace(/[()[\],]/g, ' ');
  const [, row, col] = /^\s*(?:row\s*)?(\d+)(?:\s*행\s*|\s+)(?:col(?:umn)?\s*)?(\d+)\s*열?\s*$/.exec(plain) ?? [];
  return row ? naming.nameOf({ row: Number(row), col: Number(col) }) : undefined;
}
