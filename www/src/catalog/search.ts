// Finds problems and judges by name, number or address, in either language.

import type { JudgeInfo, Site } from '../engine/index.ts';
import { entryOf, type ProblemId, problemIds, rightMethodsOf } from './index.ts';
import { allJudges, judgesOf } from './judges.ts';
import { terms } from './terms.ts';

/** A problem, perhaps as one judge sets it. */
export interface Choice {
  problem: ProblemId;
  judge?: JudgeInfo | undefined;
}

export interface SearchResult {
  /** The best first. */
  choices: Choice[];
  /** What was asked for and is not here. The choices are then only near it. */
  missing?: { site?: Site | undefined; number?: string | undefined };
}

const LONGEST_QUERY = 300;

const SITES: { site: Site; name: RegExp; host: RegExp }[] = [
  {
    site: 'baekjoon',
    name: /^(boj|bj|baekjoon|acmicpc|백준)$/,
    host: /(^|\.)(acmicpc\.net|boj\.kr|icpc\.me|noj\.am)$/,
  },
  { site: 'leetcode', name: /^(lc|leetcode|리트코드|릿코드)$/, host: /(^|\.)leetcode(-cn)?\.(com|cn)$/ },
  { site: 'programmers', name: /^(programmers|pgs?|프로그래머스|프머)$/, host: /(^|\.)programmers\.co\.kr$/ },
  { site: 'cses', name: /^cses$/, host: /(^|\.)cses\.fi$/ },
  { site: 'kattis', name: /^kattis$/, host: /(^|\.)kattis\.com$/ },
];

/** Runs of Latin letters, of Hangul or of digits, so that “boj7576번” is three words. */
const split = (text: string): string[] =>
  (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[a-z]+|\p{Script=Hangul}+|\d+/gu) ?? []
  ).map((word) => word.replace(/^0+(?=\d)/, ''));

const isNumber = (word: string): boolean => /^\d/.test(word);

/** A number must be whole, and a Latin word begin one. Korean is spaced in many ways, so it may stand anywhere. */
function holds(texts: string[], word: string): boolean {
  return texts.map(split).some((words) => {
    if (isNumber(word)) return words.includes(word);
    return /^[a-z]/.test(word) ? words.some((own) => own.startsWith(word)) : words.join('').includes(word);
  });
}

/** Whether a name of the user's own has every word of a query, or of the end of an address. A site's name may be left out. */
export function isNamedBy(name: string, query: string): boolean {
  const words = split(query.slice(0, LONGEST_QUERY).replace(/^\S*\/(?=[^/])/, ''));
  return words.every(
    (word) => word === '번' || holds([name], word) || (words.length > 1 && SITES.some((site) => site.name.test(word))),
  );
}

const inBoth = (text: (language: 'en' | 'ko') => string): string[] => [text('en'), text('ko')];

function namesOf({ problem, judge }: Choice): string[] {
  if (!judge) return [...inBoth((language) => entryOf(problem).words(language).name), problem];
  return [judge.title, judge.keywords, judge.signature?.method ?? ''];
}

function correctMethodsOf(problem: ProblemId): string[] {
  return rightMethodsOf(problem).flatMap((id) =>
    inBoth((language) => entryOf(problem).words(language).methods[id]?.name ?? ''),
  );
}

/**
 * 0 if the words are a name of its own; 1 if in a problem's names, 2 if in a judge's, 3 if it takes more words,
 * and 4 if they name a method that solves it.
 */
function distance(choice: Choice, words: string[]): number | undefined {
  const names = namesOf(choice);
  const { problem } = choice;
  const around = [...namesOf({ problem }), ...inBoth((language) => terms(language).ideas[entryOf(problem).idea])];
  if (names.some((name) => split(name).join('') === words.join('') && name)) return 0;
  if (words.every((word) => holds(names, word))) return choice.judge ? 2 : 1;
  if (words.every((word) => holds([...names, ...around], word))) return 3;
  return correctMethodsOf(problem).some((name) => words.every((word) => holds([name], word))) ? 4 : undefined;
}

const choiceOf = (judge: JudgeInfo): Choice => ({ problem: judge.problem, judge });

/** In the order of the picker. */
export const allChoices = (): Choice[] =>
  problemIds().flatMap((problem) => [{ problem }, ...judgesOf(problem).map(choiceOf)]);

function byWords(words: string[], site: Site | undefined): Choice[] {
  const choices = allChoices().filter(({ judge }) => !site || judge?.site === site);
  const distances = choices.map((choice) => distance(choice, words));
  return [0, 1, 2, 3, 4].flatMap((wanted) => choices.filter((_, nth) => distances[nth] === wanted));
}

/** The judge at an address on one of the sites. Nothing, for any other text. */
export function findByAddress(text: string): SearchResult | undefined {
  const [, host = '', path = ''] = /^(?:https?:\/\/)?([\w.-]+)(\/\S*)$/.exec(text.trim().toLowerCase()) ?? [];
  const site = SITES.find((each) => each.host.test(host))?.site;
  if (!site) return undefined;
  const name =
    /(?:\/problems?\/|\/submit\/|\/lessons\/|\/(?:task|view|stats)\/|problem_id=|^\/(?=\d))([\w.-]+)/.exec(path)?.[1] ??
    '';
  const judge = allJudges().find((each) => each.site === site && each.url.replace(/\/$/, '').endsWith(`/${name}`));
  return judge
    ? { choices: [choiceOf(judge)] }
    : { choices: [], missing: isNumber(name) ? { site, number: name } : {} };
}

export function search(query: string): SearchResult {
  const text = query.slice(0, LONGEST_QUERY);
  const atAddress = findByAddress(text);
  if (atAddress || /:\/\//.test(text)) return atAddress ?? { choices: [], missing: {} };
  const all = split(text);
  const siteOf = (word: string): Site | undefined => SITES.find(({ name }) => name.test(word))?.site;
  const site = all.map(siteOf).find(Boolean);
  const words = all.filter((word) => !siteOf(word));
  const number = words.find(isNumber);
  const numbered = allJudges().filter((judge) => String(judge.number) === number);
  const exact = numbered.filter((judge) => !site || judge.site === site).map(choiceOf);
  const choices = exact.length > 0 ? exact : all.length > 0 || !text.trim() ? byWords(words, site) : [];
  // A lone number names a problem. Beside words it may be part of a title, as in “islands 2”.
  if (number === undefined || exact.length > 0 || (words.length > 1 && choices.length > 0)) return { choices };
  const begun = allJudges().filter(
    (judge) => String(judge.number).startsWith(number) && (!site || judge.site === site),
  );
  const names = words.filter((word) => !isNumber(word) && word !== '번');
  const near = names.length > 0 ? byWords(names, undefined) : [...numbered, ...begun].map(choiceOf);
  return { choices: near, missing: { site, number } };
}
