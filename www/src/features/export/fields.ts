// The controls of the Share dialog.
import { type Signal, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { terms } from '../../catalog/terms.ts';
import type { Stride } from '../../engine/index.ts';
import { STRIDES } from '../../model/player.ts';
import { OWN_METHOD } from '../../model/program.ts';
import type { Workspace } from '../../model/workspace.ts';
import { picker, setter } from '../../ui/controls.ts';
import { exportText } from './text.ts';
import type { StepRange } from './walker.ts';

export const fileName = ({ session, program }: Workspace, ending: string): string =>
  `${program.value ? OWN_METHOD : [session.problem, ...session.methods].join('-')}${ending}`;
export const note = (text: string): TemplateResult => html`<p class="quiet">${text}</p>`;

export function checkbox(label: string, state: Signal<boolean>): TemplateResult {
  const toggle = (): void => setter(state)(!state.value);
  return html`<label><input type="checkbox" .checked=${live(state.value)} @change=${toggle} /> ${label}</label>`;
}

/** A range of steps that the user can change. It always lies within what has been indexed. */
export class RangeField {
  readonly #workspace: Workspace;
  readonly #from: Signal<number>;
  readonly #to: Signal<number>;
  readonly #by: Signal<Stride>;

  constructor(workspace: Workspace, { from, to, by }: StepRange) {
    this.#workspace = workspace;
    this.#from = signal(from);
    this.#to = signal(to);
    this.#by = signal(by);
  }

  get value(): StepRange {
    const to = Math.min(this.#to.value, this.#workspace.activePlayer.reach);
    return { from: Math.min(this.#from.value, to), to, by: this.#by.value };
  }

  view(hasStride: boolean): TemplateResult {
    const t = exportText();
    const { from, to, by } = this.value;
    const end = (label: string, value: number, own: Signal<number>): TemplateResult => {
      const change = (event: Event): void => {
        const input = event.target as HTMLInputElement;
        const step = Math.max(0, Math.min(Math.round(input.valueAsNumber), this.#workspace.activePlayer.reach));
        own.value = Number.isNaN(step) ? value : step;
        input.valueAsNumber = own.value;
        // The other end gives way.
        if (this.#from.value > this.#to.value) for (const each of [this.#from, this.#to]) each.value = own.value;
      };
      return html`<label>${label} <input type="number" inputmode="numeric" min="0" max=${this.#workspace.activePlayer.reach} .value=${String(value)} @change=${change} /></label>`;
    };
    const strides = STRIDES.map((value) => ({
      value,
      text: terms().strides(this.#workspace.session.naming.kind)[value],
    }));
    return html`${end(t.from, from, this.#from)}${end(t.to, to, this.#to)}
      ${hasStride && !this.#workspace.program.value ? picker(t.onePicture, strides, by, setter(this.#by)) : nothing}`;
  }
}
