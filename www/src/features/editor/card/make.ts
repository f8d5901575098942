// The tabs that generate a grid and copy one out.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { MOST_CELLS, type Shape, type Style, sizeOf } from '../../../engine/index.ts';
import { type GeneratorSettings, generate } from '../../../model/session.ts';
import { withSettings } from '../../../model/settings.ts';
import type { Workspace } from '../../../model/workspace.ts';
import { copy } from '../../../ui/clipboard.ts';
import { setter } from '../../../ui/controls.ts';
import { preview } from './box.ts';
import { choices, numberField, numberForm } from './fields.ts';
import { inputWords } from './input-words.ts';
import { editorText } from './text.ts';

const LARGEST_SEED = 2 ** 32 - 1;
/** A larger grid is written out only when it is copied. */
const MOST_PREVIEWED = 10_000;
const USUAL = { rows: 12, cols: 18, seed: 1 };
/** Every judge gives grids of this size. */
const USUAL_FOR_JUDGE = { rows: 10, cols: 10, seed: 1 };

const shape = signal<Shape>('hills');
/** The numbers last used, and the judge that was open then. */
const settings = signal<Omit<GeneratorSettings, 'problem' | 'shape'> | undefined>(undefined);
const style = signal<Style>('judge');

export function generateTab(workspace: Workspace): TemplateResult {
  const t = editorText();
  const judge = workspace.session.judge?.id;
  const last = settings.value;
  const words = inputWords(workspace.session);
  const chosen = shape.value in words.shapes ? shape.value : 'hills';
  const { rows, cols, seed } = judge && judge !== last?.judge ? USUAL_FOR_JUDGE : (last ?? USUAL);
  const make = (number: (name: string) => number, button: string): void => {
    const next = button === 'another' ? (number('seed') + 1) % (LARGEST_SEED + 1) : number('seed');
    settings.value = { judge, rows: number('rows'), cols: number('cols'), seed: next };
    const generator: GeneratorSettings = { problem: workspace.session.problem, shape: chosen, ...settings.value };
    workspace.openGrid(() => withSettings(generate(generator), workspace.session.settings), {
      kind: 'generated',
      generator,
    });
  };
  return html`${choices<Shape>(t.shape, words.shapes, chosen, setter(shape))}
    ${chosen === 'worst' && words.worst ? html`<p class="quiet">${words.worst}</p>` : nothing}
    ${numberForm(
      html`${numberField(words.rows, 'rows', rows, 1, MOST_CELLS)}${numberField(words.cols, 'cols', cols, 1, MOST_CELLS)}${numberField(t.seed, 'seed', seed, 0, LARGEST_SEED)}
        <div class="actions"><button class="primary">${t.generate}</button><button value="another">${t.another}</button></div>`,
      make,
    )}`;
}

export function copyTab(workspace: Workspace): TemplateResult {
  const t = editorText();
  const { grid, hasEnds, settings: gridSettings, judge } = workspace.session;
  // A judge's own format takes the place of the general one of its kind.
  const exact = style.value === (judge?.signature ? 'leetcode' : 'judge') ? judge?.id : undefined;
  const notes = [
    inputWords(workspace.session).notCopied,
    grid.days === undefined ? hasEnds && t.endsNotCopied : t.listWithWalls,
    !exact && Object.keys(gridSettings).length > 0 && t.settingsNotCopied,
  ];
  const text = (): string =>
    (exact && workspace.session.grid.writeFor(exact)) ??
    workspace.session.grid.write(workspace.session.problem, style.value);
  return html`${choices(t.style, t.styles, style.value, setter(style))}
    ${sizeOf(grid) <= MOST_PREVIEWED ? preview(text()) : nothing}
    <div class="actions"><button class="primary" @click=${() => copy(text())}>${t.copy(workspace.session.naming.nouns)}</button></div>
    ${notes.filter(Boolean).map((note) => html`<p class="quiet">${note}</p>`)}`;
}
