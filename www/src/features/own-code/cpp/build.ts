// Compiles a program, and mends what g++ takes and clang does not.

import type { Execution } from '../../../engine/index.ts';
import { pastLimit } from './limits.ts';
import { compile, type Job } from './toolchain.ts';

export interface Recipe {
  /** The program's own names that the precompiled header has too, though the program may not include them. */
  renamed: string[];
  /** An older standard, for which only the program's own headers are read. That takes longer. */
  standard?: string | undefined;
}

export type Built = { program: Uint8Array; recipe: Recipe } | { refusal: Execution };

interface Complaint {
  line: number | undefined;
  text: string;
}

const OLDER_STANDARDS = ['gnu++17', 'gnu++14'];
const MOST_ATTEMPTS = 5;
const SUFFIX = '_floodline';
const CLASH = /^reference to '(\w+)' is ambiguous|^redefinition of '(\w+)' as different kind/;
/** What g++ or its library may well take. */
const ONLY_GCC =
  /file not found|variable-sized|variable length|'_Find_|'__\w+|of type 'void \*'|invalid (output|input) constraint|const-qualified|not marked const|drops 'const'/;
/** A judge's `size_t` is an `unsigned long`, which here has been widened. */
const WIDTHS_DIFFER = /deduced conflicting types.*unsigned long long/;
/** The linker misses one of the program's own functions, and none of a library's. */
const UNDEFINED_OWN = /undefined symbol: (?!std::|_)\S+\(/;
/** A complaint, and the change to its line after which it means what it does to g++. */
const MENDS: [RegExp, (line: string, nth: number) => string][] = [
  [
    /^anonymous non-C-compatible type/,
    (line, nth) => line.replace(/\bstruct(?=\s*(\{|$))/, `struct unnamed${nth}${SUFFIX}`),
  ],
  [
    /^variable-sized object may not be initialized/,
    (line) => line.replace(/\]\s*=?\s*\{[\s{},]*(0|false)?[\s{},]*\}/g, ']'),
  ],
  [/^a type specifier is required/, (line) => line.replace(/^\s*main\s*\(/, 'signed main(')],
];

/** An error inside a header is put on the first line of the program that its notes lead to. */
function complaintsIn(said: string): Complaint[] {
  return said
    .split(/^(?=.*\berror: )/m)
    .filter((part) => part.includes('error: '))
    .map((part) => ({
      line: Number(/^\S*solution\.cpp:(\d+):/m.exec(part)?.[1]) || undefined,
      text: /error: (.*)/.exec(part)?.[1] ?? '',
    }));
}

function jobOf(text: string, driver: string | null, { renamed, standard }: Recipe, isRecorded: boolean): Job {
  const headers = standard
    ? [`-std=${standard}`, '-include', '/own/prelude.hpp']
    : ['-std=gnu++20', '-include-pch', 'all.pch', '-Xclang', '-fno-validate-pch'];
  const renaming = renamed.map((name) => `#define ${name} ${name}${SUFFIX}\n`).join('');
  const main = driver ? ['-DFLOODLINE_SOURCE="renamed.cpp"', 'driver.cpp'] : ['-DBOJ', 'renamed.cpp'];
  return {
    files: {
      'solution.cpp': text,
      'renamed.cpp': `${renaming}#include "solution.cpp"\n${renamed.map((name) => `#undef ${name}\n`).join('')}`,
      'driver.cpp': driver ?? '',
    },
    flags: [...headers, isRecorded ? '-O0' : '-O2', '-ferror-limit=100', '-fno-caret-diagnostics', ...main],
    isRecorded,
  };
}

function mended(text: string, complaints: Complaint[]): string {
  const mend = (line: string, nth: number): string => {
    const own = complaints.filter((it) => it.line === nth + 1);
    return MENDS.reduce((now, [sign, change]) => (own.some((it) => sign.test(it.text)) ? change(now, nth) : now), line);
  };
  return text.split('\n').map(mend).join('\n');
}

function refusalOf(complaints: Complaint[], said: string): Execution {
  const [first] = complaints;
  if (!first) return pastLimit('compiler', said);
  const message = first.text.replaceAll(SUFFIX, '');
  if (complaints.some(({ text }) => text.includes('exceptions disabled'))) return pastLimit('exceptions');
  if (message.includes('memory too')) return pastLimit('memory');
  const isElsewhere = first.line === undefined && !UNDEFINED_OWN.test(message);
  if (isElsewhere || ONLY_GCC.test(message) || WIDTHS_DIFFER.test(said)) return pastLimit('gcc', message);
  return { ending: 'not-compiled', message, line: first.line, seconds: 0 };
}

/** Throws as `compile` does. With a `known` recipe, which has worked for the program as it is written, `source` is its rewriting. */
export async function build(source: string, driver: string | null, known?: Recipe): Promise<Built> {
  let text = source;
  let recipe: Recipe = known ?? { renamed: [] };
  const older = known ? [] : [...OLDER_STANDARDS];
  let fewest: Complaint[] | undefined;
  for (let attempt = 1; ; attempt += 1) {
    const { program, said } = await compile(jobOf(text, driver, recipe, known !== undefined));
    if (program) return { program, recipe };
    const complaints = complaintsIn(said);
    if (!fewest || complaints.length <= fewest.length) fewest = complaints;
    const clashes = complaints.flatMap((it) => CLASH.exec(it.text)?.slice(1).filter(Boolean) ?? []);
    const isRenamingAtFault = complaints.some((it) => it.text.includes(SUFFIX));
    const better = mended(text, complaints);
    const canRename = clashes.length > 0 && !recipe.standard && !isRenamingAtFault;
    const needsOlder = !canRename && (isRenamingAtFault || clashes.length > 0) && older.length > 0;
    if (attempt === MOST_ATTEMPTS || !(canRename || needsOlder || better !== text))
      return { refusal: refusalOf(fewest, said) };
    if (canRename) recipe = { renamed: [...new Set([...recipe.renamed, ...clashes])] };
    if (needsOlder) recipe = { renamed: [], standard: older.shift() };
    text = better;
  }
}
