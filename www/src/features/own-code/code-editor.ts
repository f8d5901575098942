// The editor, with the line that is running or that failed lit.

import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { Compartment, countColumn, EditorState, type Extension, Transaction } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Language, TestPart } from '../../engine/index.ts';
import { LONGEST_PROGRAM } from './program.ts';

export interface LitLine {
  /** From 1. */
  line: number;
  look: 'running' | 'failing';
  /** What stands at its end: the values of a test, or of the variables that it sets. */
  variables: string;
  /** The parts of a test that were evaluated. */
  parts?: Pick<TestPart, 'span' | 'holds'>[];
}

export interface EditorLook {
  source: string;
  language: Language;
  label: string;
  hint: string;
  lit: LitLine[];
}

export interface EditorActions {
  edit(text: string): void;
  /** A paste has taken the place of all the text. */
  replace(text: string): void;
  refuseLength(): void;
  run(): void;
  /** A line was clicked. */
  runTo(line: number): unknown;
}

const GRAMMARS: Record<Language, () => Promise<Extension>> = {
  python: async () => python(),
  cpp: async () => (await import('@codemirror/lang-cpp')).cpp(),
  java: async () => (await import('@codemirror/lang-java')).java(),
  unknown: async () => [],
};

const colours = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.bool, tags.null, tags.standard(tags.typeName), tags.processingInstruction],
    class: 'keyword',
  },
  { tag: [tags.number, tags.string, tags.character], class: 'literal' },
  { tag: tags.comment, class: 'comment' },
  { tag: tags.function(tags.variableName), class: 'callee' },
]);

const lighting = (lit: LitLine[]): Extension =>
  EditorView.decorations.compute(['doc'], ({ doc }) => {
    const lines = lit
      .filter(({ line }) => line >= 1 && line <= doc.lines)
      .map(({ line, look, variables }) =>
        Decoration.line({ class: look, attributes: { 'data-variables': variables } }).range(doc.line(line).from),
      );
    const parts = lit
      .flatMap(({ parts = [] }) => parts)
      .filter(({ span: [from, to] }) => from < to && to <= doc.length)
      .map(({ span, holds }) => Decoration.mark({ class: holds ? 'holds' : 'fails' }).range(...span));
    return Decoration.set([...lines, ...parts], true);
  });

/** Deeper than this, a wrapped line would have no room left. */
const MOST_HANGING = 24;

/** The column at which a wrapped line goes on. Tab stops count from there, so after tabs it must be one of them. */
function hangingColumn(text: string, tabSize: number): number {
  const indent = text.slice(0, text.search(/[^ \t]|$/));
  const column = Math.min(MOST_HANGING, countColumn(indent, tabSize));
  return indent.includes('\t') ? column - (column % tabSize) + tabSize : column + 2;
}

const indents = EditorView.decorations.compute(['doc'], ({ doc, tabSize }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, nth) => {
      const { from, text } = doc.line(nth + 1);
      return Decoration.line({ attributes: { style: `--hanging: ${hangingColumn(text, tabSize)}ch` } }).range(from);
    }),
  ),
);

export class CodeEditor {
  readonly #view: EditorView;
  readonly #parts = { language: new Compartment(), words: new Compartment(), lit: new Compartment() };
  #shown = { language: '', words: '', lit: '' };

  constructor(actions: EditorActions) {
    const run = (): boolean => {
      actions.run();
      return true;
    };
    const runTo = (view: EditorView, at: number): boolean => {
      actions.runTo(view.state.doc.lineAt(at).number);
      return false;
    };
    const extensions = [
      lineNumbers({ domEventHandlers: { click: (view, { from }) => runTo(view, from) } }),
      EditorView.domEventHandlers({
        click: (_, view) => view.state.selection.main.empty && runTo(view, view.state.selection.main.head),
      }),
      history(),
      indentUnit.of('    '),
      syntaxHighlighting(colours),
      EditorView.lineWrapping,
      indents,
      keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      Object.values(this.#parts).map((part) => part.of([])),
      // The page opens a dropped file, whatever is in it.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorState.changeFilter.of(({ newDoc, docChanged }) => {
        if (docChanged && newDoc.length > LONGEST_PROGRAM) actions.refuseLength();
        return newDoc.length <= LONGEST_PROGRAM;
      }),
      EditorView.updateListener.of(({ docChanged, transactions: [first], startState, state }) => {
        if (!docChanged || !first?.annotation(Transaction.userEvent)) return;
        const { from, to } = startState.selection.main;
        const isWhole = !(startState.sliceDoc(0, from) + startState.sliceDoc(to)).trim();
        (first.isUserEvent('input.paste') && isWhole ? actions.replace : actions.edit)(state.doc.toString());
      }),
    ];
    this.#view = new EditorView({ extensions });
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  focus(): void {
    this.#view.focus();
  }

  show({ source, language, label, hint, lit }: EditorLook): void {
    const view = this.#view;
    const parts = this.#parts;
    const before = this.#shown;
    const now = { language: language, words: label + hint, lit: JSON.stringify(lit) };
    this.#shown = now;
    const isReplaced = view.state.doc.toString() !== source;
    if (isReplaced) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source }, selection: { anchor: 0 } });
      view.scrollDOM.scrollTop = 0;
    }
    const words = [placeholder(hint), EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' })];
    const effects = [
      ...(now.words === before.words ? [] : [parts.words.reconfigure(words)]),
      ...(now.lit === before.lit ? [] : [parts.lit.reconfigure(lighting(lit))]),
    ];
    if (now.language !== before.language) void this.#highlight(language);
    if (effects.length > 0) view.dispatch({ effects });
    // An editor that was off the page comes back scrolled to its top.
    const hasMoved = now.lit !== before.lit || isReplaced || !view.dom.isConnected;
    if (hasMoved && lit[0]) this.#scrollTo(lit[0].line);
  }

  /** If a grammar cannot be fetched, the code stays plain. */
  async #highlight(language: Language): Promise<void> {
    const grammar = await GRAMMARS[language]().catch(() => []);
    if (this.#shown.language === language) this.#view.dispatch({ effects: this.#parts.language.reconfigure(grammar) });
  }

  /** Only the editor scrolls. CodeMirror's own way would also pull a phone's page away from the grid. */
  #scrollTo(line: number): void {
    this.#view.requestMeasure({
      key: this,
      read: (view) => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
      write({ top, bottom }, { scrollDOM }) {
        const { scrollTop, clientHeight } = scrollDOM;
        if (top < scrollTop || bottom + 16 > scrollTop + clientHeight) scrollDOM.scrollTop = top - clientHeight / 2;
      },
    });
  }
}
