// Reading the manual.
import { readFileSync } from 'node:fs';

export const root = new URL('../../', import.meta.url);
export const text = (path: string) => readFileSync(new URL(path, root), 'utf8');
