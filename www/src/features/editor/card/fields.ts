// Controls that the card's tabs share.
import { html, type TemplateResult } from 'lit-html';

export function numberField(label: string, name: string, value: number, min: number, max: number): TemplateResult {
  return html`<label>${label}<input name=${name} type="number" inputmode="numeric" required min=${min} max=${max} .value=${String(value)} data-untouched=${value} /></label>`;
}

/** A form whose numbers the browser checks. `submit` gets a reader of them, and the button that was pressed. */
export function numberForm(
  body: unknown,
  submit: (number: (name: string) => number, button: string) => void,
): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    submit((name) => Number(data.get(name)), event.submitter?.getAttribute('value') ?? '');
  };
  return html`<form class="numbers" @submit=${onSubmit}>${body}</form>`;
}

/** A row of buttons of which one is pressed. */
export function choices<Value extends string>(
  label: string,
  names: Partial<Record<Value, string>>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const button = (value: Value): TemplateResult =>
    html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${names[value]}</button>`;
  return html`<div class="input-choices" role="group" aria-label=${label}>${(Object.keys(names) as Value[]).map(button)}</div>`;
}
