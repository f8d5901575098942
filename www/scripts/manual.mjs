// The manual's examples, which its tests run and its pictures show.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

/**
 * The code blocks of a page, as a reader would copy them: one in a list loses the list's indentation.
 * @param {string} page A path from the top of the repository.
 * @param {string} language A pattern for the word after the opening fence.
 */
export function blocks(page, language) {
  const fenced = new RegExp(`^( *)\`\`\`${language}\n([^]*?)^\\1\`\`\``, 'gm');
  const found = readFileSync(join(root, page), 'utf8').matchAll(fenced);
  return [...found].map(([, indent, code = '']) => code.replace(new RegExp(`^${indent}`, 'gm'), ''));
}
