// Reading the manual.
import { readFileSync } from 'node:fs';

export const root = new URL('../../', import.meta.url);
export const text = (path: string) => readFileSync(new URL(path, root), 'utf8');
export const blocks = (page: string, language: string) =>
  [...text(`docs/${page}`).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);
