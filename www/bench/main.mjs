// `npm run bench -- [solvers | page | languages] [PROBLEM] [METHOD] [SIDE]`
import { benchLanguages } from './languages.mjs';
import { benchPage } from './page.mjs';
import { benchSolvers } from './solvers.mjs';

const words = process.argv.slice(2);
const side = words.find(Number);
const only = words.filter((word) => !['solvers', 'page', side].includes(word));

if (words.includes('languages')) benchLanguages();
else {
  if (!words.includes('page')) benchSolvers();
  if (!words.includes('solvers')) await benchPage(only, Number(side ?? 1000));
}
