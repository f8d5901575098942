// Answers as learners type them. Only known words are passed over, since "8만" or "not 8" is not 8.

import { figure } from '../../i18n/format.ts';
import type { Naming } from '../../i18n/naming.ts';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

/** What a question may ask for or count. Such words may stand before a number or after it. */
const QUANTITY = anyOf(`
  (?:answer|day|time|route|way|path|climb|cell|item|edge|layer|island|wall|move|hop|step|unit)s? entry entries vertex vertices
  level height depth size length ladder distance cost effort sum count value best least fewest downhill deep high long
  정답 답 길이 수위 높이 깊이 크기 거리 비용 노력 사다리 최댓값 최솟값 값 합 최소 최대 모두 총 개수 경로 내리막 오르막 간선 정점 원소
  항목 레이어 섬 벽 이동 일째 일\\s?차 일 날 번째 번 회 개 가지 칸 장 층 단계 걸음 홉`);
const BEFORE_NUMBER = new RegExp(`^(?:(?:the|on|is|${QUANTITY}[은는이가]?)\\s*)*[=:]?\\s*`);
const AFTER_NUMBER = new RegExp(`\\s*(?:st|nd|rd|th)?(?:\\s*${QUANTITY})*$`);

/** What a question may call a cell or a vertex. */
const PLACE = anyOf('cell vertex node item root 칸 정점 노드 원소 루트');
const BEFORE_PLACE = new RegExp(`^(?:the\\s+)?${PLACE}\\s*`, 'i');
const AFTER_PLACE = new RegExp(`\\s*번?\\s*${PLACE}?$`, 'i');

const LEAD = /^(?:(?:answer|정답은?|답은?)\s*)?[=:]?\s*/i;
const ENDING = /\s*(?:입니다|이에요|예요|이요|요)?[.!?]?$/;

const bare = (typed: string): string => typed.normalize('NFKC').trim().replace(LEAD, '').replace(ENDING, '');

const barePlace = (typed: string): string => bare(typed).replace(BEFORE_PLACE, '').replace(AFTER_PLACE, '');

/** A typed number as `figure` writes it. It stays text, since a count may be too large for a float. */
export function readNumber(typed: string): string | undefined {
  const plain = bare(typed)
    .toLowerCase()
    .replace(BEFORE_NUMBER, '')
    .replace(AFTER_NUMBER, '')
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
    // A vertex may itself be called “root”, so the text is tried whole first.
    const vertex = [typed.trim(), bare(typed), barePlace(typed)]
      .map((name) => naming.findVertex(name) ?? naming.findVertex(name.toUpperCase()))
      .find(Boolean);
    return vertex && naming.nameOf(vertex);
  }
  const plain = barePlace(typed)
    .toLowerCase()
    .replace(/[()[\],]/g, ' ');
  const [, row, col] = /^\s*(?:row\s*)?(\d+)(?:\s*행\s*|\s+)(?:col(?:umn)?\s*)?(\d+)\s*열?\s*$/.exec(plain) ?? [];
  return row ? naming.nameOf({ row: Number(row), col: Number(col) }) : undefined;
}
