// The text of a link, version 1. docs/links.md defines it, and it is kept for good.

export const VERSION = '1';

/** Ways for a grid to travel. A link has at most one. */
export const GRID_KEYS = ['grid', 'deflated', 'generate', 'stored', 'example'] as const;

/** In the order of writing. `lang` ends a link, where a chat program that trims punctuation can do no harm. */
const KEYS = [
  'v',
  'problem',
  'method',
  'step',
  'view',
  'cell',
  'camera',
  'heap',
  'stride',
  'speed',
  'mode',
  'loop',
  'size',
  ...GRID_KEYS,
  'lang',
] as const;

export type Keys = { [Key in (typeof KEYS)[number]]?: string | undefined };

/** What stands before the `#` in a saved file. */
export const FILE_MARK = 'floodline';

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

/** Reads what follows the `#`. Keys that it does not know are passed over. */
export function parseFragment(link: string): Keys {
  const keys: Keys = {};
  for (const pair of link.slice(link.indexOf('#') + 1).split('&', 1000)) {
    const key = KEYS.find((known) => pair.startsWith(`${known}=`));
    if (key && pair.length > key.length + 1) keys[key] = unescaped(pair.slice(key.length + 1));
  }
  return keys;
}

/** No value holds `&`, `#`, `%` or a space, so nothing is escaped and a grid stays readable. */
export const formatFragment = (keys: Keys): string =>
  `#${KEYS.flatMap((key) => (keys[key] === undefined ? [] : [`${key}=${keys[key]}`])).join('&')}`;

export const linkTo = (keys: Keys): string => location.href.replace(/#.*/, '') + formatFragment(keys);

const SAVED = new RegExp(
  `^\\s*(?:(?:https?|file):[^#\\n]*|${FILE_MARK})?#(?:\\S*&)?(?:v|problem|${GRID_KEYS.join('|')})=`,
);

/** As at the end of what `floodline stress` prints. */
const AFTER_WORDS = /: (#v=\d+&problem=\S+)/;

export const linkIn = (text: string): string => AFTER_WORDS.exec(text.slice(0, 4096))?.[1] ?? text.trim();

/** Whether text is a link to Floodline or a saved file, where it might have been a grid. */
export const isSavedSession = (text: string): boolean => SAVED.test(linkIn(text.slice(0, 4096)));
