/** The markup of a lit template. */
export function markupOf(part: unknown): string {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (typeof part === 'string' || typeof part === 'number') return String(part);
  if (typeof part !== 'object' || part === null || !('strings' in part)) return '';
  const { strings, values } = part as { strings: string[]; values: unknown[] };
  return strings.map((text, nth) => text + markupOf(values[nth])).join('');
}

export const textOf = (part: unknown): string => markupOf(part).replace(/<[^>]*>/g, ' ');
