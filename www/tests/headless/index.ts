// For tests that visit more steps than a browser could draw.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { problems } from '../../lib/node.js';

export type Page = typeof import('./page.ts');

let loading: Promise<{ module: Page }> | undefined;

export async function headlessPage(): Promise<Page> {
  loading ??= runnerImport<Page>(fileURLToPath(new URL('page.ts', import.meta.url)));
  return (await loading).module;
}

/** Every method that the core has, so that a new one is tested without being listed. */
export const allMethods = problems().flatMap(({ id: problem, methods }) =>
  methods.map(({ id: method, kind }) => ({ problem, method, kind })),
);

/** The markup of a lit template. */
export function markupOf(part: unknown): string {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (typeof part === 'string' || typeof part === 'number') return String(part);
  if (typeof part !== 'object' || part === null || !('strings' in part)) return '';
  const { strings, values } = part as { strings: string[]; values: unknown[] };
  return strings.map((text, nth) => text + markupOf(values[nth])).join('');
}

export const textOf = (part: unknown): string => markupOf(part).replace(/<[^>]*>/g, ' ');
