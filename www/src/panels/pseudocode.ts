// Colours for the pseudocode: its keywords, calls and numbers.

import { html } from 'lit-html';

const KEYWORDS = 'if|else|elif|while|for|each|in|return|def|repeat|until|and|or|not|skip|continue|break|stop';
const TOKENS = new RegExp(`(#.*)|\\b(${KEYWORDS})\\b|\\b([a-z_]+(?=\\()|push|pop)|(\\b\\d+\\b|∞)`, 'g');
const KINDS = ['remark', 'keyword', 'call', 'number'];

export function coloured(line: string): unknown[] {
  // Splitting gives the text between tokens, and then a place for each kind.
  return line.split(TOKENS).map((part: string | undefined, nth) => {
    const kind = KINDS[(nth % (KINDS.length + 1)) - 1];
    return part && kind ? html`<span class=${kind}>${part}</span>` : part;
  });
}
