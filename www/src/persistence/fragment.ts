// The text of a link, version 1. docs/links.md defines it, and it is kept for good.

export const VERSION = '1';

/** Ways for a grid to travel. A link has at most one. */
export const GRID_KEYS = ['grid', 'deflated', 'generate', 'stored', 'example'] as const;

/** In the order of writing. `lang` ends a link, where a chat program that trims punctuation can do no harm. */
const KEYS = [
  'v',
  'lesson',
  'kept',
  'page',
  'length',
  'problem',
  'judge',
  'case',
  'method',
  'step',
  'view',
  'cell',
  'lane',
  'layer',
  'layers',
  'camera',
  'look',
  'angles',
  'heap',
  'answer',
  'stride',
  'speed',
  'mode',
  'loop',
  'neighbours',
  'breaks',
  'homework',
  'code',
  'against',
  'input',
  'expected',
  'stage',
  'table',
  'record',
  'size',
  ...GRID_KEYS,
  'lang',
] as const;

export type Keys = { [Key in (typeof KEYS)[number]]?: string | undefined };

export const withoutProgram = ({ code, against, input, expected, stage, table, record, ...keys }: Keys): Keys => keys;

/** Whether the keys hold a teacher's own lesson, or name one in this browser. */
export const namesLesson = ({ lesson, kept }: Keys): boolean => (lesson ?? kept) !== undefined;

/** Longer links do not fit every browser's address bar. */
export const LONGEST_DEFLATED = 32_000;
/** Longer links are cut short by some chat and mail programs. */
export const LONGEST_SAFE_LINK = 2000;

/** What stands before the `#` in a saved file. */
const FILE_MARK = 'floodline';

/** A link that cannot be opened. */
export class LinkError extends Error {
  readonly text: () => string;

  constructor(text: () => string) {
    super(text());
    this.text = text;
  }
}

/** Mail programs escape punctuation. A broken escape is left for the key's reader to refuse. */
function unescaped(value: string): string {
  try {
    return value.includes('%') ? decodeURIComponent(value) : value;
  } catch {
    return value;
  }
}

/** Copied from a web page's source, `&` is an entity. */
const SEPARATOR = /&(?:amp;|#38;)*/;

/** Some mail programs escape a whole fragment. */
function pairsOf(link: string): string[] {
  const fragment = link.slice(link.indexOf('#') + 1);
  return (fragment.includes('=') ? fragment : unescaped(fragment)).split(SEPARATOR, 1000);
}

const isGridKey = (key: string | undefined): boolean => GRID_KEYS.some((known) => known === key);

/** The value of whichever key holds the grid. */
export const gridValue = (keys: Keys): string | undefined =>
  GRID_KEYS.map((key) => keys[key]).find((value) => value !== undefined);

export interface Link extends Keys {
  /** Whether nothing follows the grid, whose end may therefore be missing. */
  endsInGrid?: boolean;
}

/** Reads what follows the `#`. Keys that it does not know are passed over, and so are empty ones, but for a grid's or a lesson's. */
export function parseFragment(text: string): Link {
  const link: Link = {};
  for (const pair of pairsOf(text)) {
    const key = KEYS.find((known) => pair.startsWith(`${known}=`));
    link.endsInGrid = isGridKey(key);
    if (key && (pair.length > key.length + 1 || link.endsInGrid || key === 'lesson'))
      link[key] = unescaped(pair.slice(key.length + 1));
  }
  // An empty key beside a grid is only a blank in a template.
  if (GRID_KEYS.some((key) => link[key])) for (const key of GRID_KEYS) link[key] ||= undefined;
  return link;
}

/** Whether the grid is missing, or stops before the `length` that the link gives for it. */
export function isCutShort(link: Link): boolean {
  const value = gridValue(link);
  if (value === undefined) return link.size !== undefined || link.length !== undefined;
  return value === '' || (link.endsInGrid === true && value.length < Number(link.length));
}

/** The first release wrote no `length`, but always these keys, and `lang` after the grid. */
export const mayBeCutShort = ({ v, problem, method, step, size, generate, lang, length, endsInGrid }: Link): boolean =>
  Boolean(v && problem && method && step && (size || generate) && endsInGrid && !lang && !length);

/** No value holds `&`, `#`, `%` or a space, so nothing is escaped and a grid stays readable. */
export function formatFragment(keys: Keys): string {
  const all = { ...keys, length: gridValue(keys)?.length };
  return `#${KEYS.flatMap((key) => (all[key] === undefined ? [] : [`${key}=${all[key]}`])).join('&')}`;
}

export const fileOf = (keys: Keys): Blob =>
  new Blob([FILE_MARK, formatFragment(keys), '\n'], { type: 'application/octet-stream' });

export const linkTo = (keys: Keys): string => location.href.replace(/#.*/, '') + formatFragment(keys);

const SAVED = new RegExp(
  `^\\s*(?:(?:https?|file):[^#\\n]*|${FILE_MARK})?#(?:\\S*${SEPARATOR.source})?(?:v|problem|judge|homework|lesson|${GRID_KEYS.join('|')})(?:=|%3D)`,
);

/** As at the end of what `floodline stress` prints. */
const AFTER_WORDS = /: (#v=\d+&problem=\S+)/;

export const linkIn = (text: string): string => AFTER_WORDS.exec(text.slice(0, 4096))?.[1] ?? text.trim();

/** Whether text is a link to Floodline or a saved file, where it might have been a grid. */
export const isSavedSession = (text: string): boolean => SAVED.test(linkIn(text.slice(0, 4096)));
