// The teacher's dialog, and the hand-ins that they have given it. Those are stored nowhere.
import { textOfFile } from '../../engine/index.ts';
import './homework.css';
import { batch, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { Grid } from '../../engine/index.ts';
import { handOver, outcome, outcomeLine } from '../../panels/hand-over/hand-over.ts';
import { predictText } from '../../quiz/text.ts';
import { picker, setter } from '../../ui/controls.ts';
import { closeDialog, openDialog } from '../../ui/dialog.ts';
import type { Host } from '../feature.ts';
import { nounsOf, titleOf } from './assignment.ts';
import { handInsIn } from './hand-in.ts';
import { countedIn, type MarkedHandIn, mark, missesOf, type Row, rowsOf, scoreOf } from './marking.ts';
import { settingForm } from './set.ts';
import { csvOf, noteOn, type RefusedHandIn } from './table.ts';
import { homeworkText } from './text.ts';

const TABS = ['set', 'mark'] as const;
/** Thousands of hand-ins in one file are less than this. */
const LARGEST_FILE = 2 ** 21;

const tab = signal<(typeof TABS)[number]>('set');
const marked = signal<MarkedHandIn[]>([]);
const refused = signal<RefusedHandIn[]>([]);
/** The hand-ins that are in a table that has been saved. */
const saved = new WeakSet<MarkedHandIn>();
/** Whose marks are shown, where hand-ins to several have come. */
const chosenKey = signal<string | undefined>(undefined);
let isOpen = false;

export const isMarking = (): boolean => isOpen && tab.peek() === 'mark';

export const hasUnsavedMarks = (): boolean => marked.peek().some((handIn) => !saved.has(handIn));

function refuse(name: string, cause: RefusedHandIn['cause']): void {
  refused.value = [...refused.value, { name, cause }];
}

async function take(text: string, source: string): Promise<void> {
  const found = await handInsIn(text);
  if (found.length === 0) refuse(source, /\.(zip|7z|rar|egg|alz)$/i.test(source) ? 'archive' : 'other');
  batch(() => {
    for (const { label, work } of found) {
      const result = typeof work === 'string' ? work : mark(work, source);
      if (typeof result === 'object') marked.value = [...marked.value, result];
      else refuse([label, source].filter(Boolean).join(' · ') || homeworkText().pastedLine, result);
    }
  });
}

export async function markText(host: Host, text: string, fileName = ''): Promise<void> {
  showHomework(host, 'mark');
  await take(text, fileName);
}

export async function markFiles(host: Host, files: File[]): Promise<void> {
  if (!isMarking()) showHomework(host, 'mark');
  for (const file of files) {
    const text = file.size > LARGEST_FILE ? '' : await textOfFile(file);
    if (text === undefined) refuse(file.name.normalize(), 'unreadable');
    else await take(text, file.name.normalize());
  }
}

function openGridOf({ workspace }: Host, { assignment, grid }: MarkedHandIn, position: number): void {
  closeDialog();
  workspace.view.homework.value = undefined;
  const changes = { problem: assignment.problem, judge: undefined, methods: [assignment.method] };
  if (workspace.openGrid(() => Grid.unpack(grid), { kind: 'linked' }, changes).isOpen) workspace.player.seek(position);
}

function marksView(host: Host, rows: Row[]): TemplateResult {
  const t = homeworkText();
  const misses = missesOf(countedIn(rows));
  const row = (each: Row): TemplateResult => {
    const { name, marks, assignment } = each.marked;
    const open = (): void => openGridOf(host, each.marked, marks.find(({ isRight }) => !isRight)?.position ?? 0);
    return html`<tr><th scope="row"><button class="link" title=${t.openTheirs(nounsOf(assignment))} @click=${open}>${name}</button></th>
      <td>${scoreOf(each.marked)} / ${assignment.questions}</td><td>${noteOn(each)}</td></tr>`;
  };
  const missed = misses.map(
    ({ kind, missed, asked, example }) =>
      html`<li>${predictText().kinds(nounsOf(example[0].assignment))[kind]}: ${t.missedOf(missed, asked)} <button class="link" @click=${() => openGridOf(host, ...example)}>${t.showOne}</button></li>`,
  );
  return html`${misses.length > 0 ? html`<section><h3>${t.mostMissed}</h3><ol data-testid="missed">${missed}</ol></section>` : nothing}
    <table class="marks" data-testid="marks"><thead><tr><th>${t.name}</th><th>${t.score}</th><th>${t.note}</th></tr></thead><tbody>${rows.map(row)}</tbody></table>`;
}

function markingView(host: Host): TemplateResult {
  const t = homeworkText();
  const groups = [...Map.groupBy(marked.value, ({ work }) => work.homework)].sort((a, b) => b[1].length - a[1].length);
  const [key, handIns = []] = groups.find(([each]) => each === chosenKey.value) ?? groups[0] ?? [];
  const rows = rowsOf(handIns);
  const counted = countedIn(rows);
  const assignment = handIns[0]?.assignment;
  const options = groups.flatMap(([value, [first, ...more]]) =>
    first
      ? [{ value, text: `${t.numbered(first.assignment.number)}: ${titleOf(first.assignment)} (${more.length + 1})` }]
      : [],
  );
  const choose = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    void markFiles(host, [...(input.files ?? [])]);
    input.value = '';
  };
  const clear = (): void => {
    marked.value = [];
    refused.value = [];
    outcome.value = undefined;
  };
  const save = (): void => {
    handOver(`homework-${assignment?.number}.csv`, csvOf(rows, refused.value));
    for (const handIn of handIns) saved.add(handIn);
  };
  const mean = counted.reduce((sum, handIn) => sum + scoreOf(handIn), 0) / counted.length;
  const flagged = rows.filter(({ copies, versions, sharers }) => copies > 1 || versions > 1 || sharers.length > 0);
  return html`<p class="quiet">${t.howToMark}</p>
    <div class="actions">
      <input type="file" multiple hidden data-testid="hand-ins" @change=${choose} />
      <button @click=${({ target }: Event) => (target as Element).parentElement?.querySelector('input')?.click()}>${t.chooseFiles}</button>
      ${assignment ? html`<button class="primary" @click=${save}>${t.saveCsv}</button>` : nothing}
      ${assignment || refused.value.length > 0 ? html`<button class="plain" @click=${clear}>${t.clear}</button>` : nothing}
    </div>
    ${
      refused.value.length > 0
        ? html`<section class="caution"><h3>${t.notMarked}</h3><ul data-testid="refused">${refused.value.map(({ name, cause }) => html`<li><b>${name}</b>: ${t.causes[cause]}</li>`)}</ul></section>`
        : nothing
    }
    ${groups.length > 1 ? html`<p class="caution">${t.several(groups.length)}</p>${picker(t.homework, options, key, setter(chosenKey))}` : nothing}
    ${
      assignment
        ? html`<section><h3>${t.numbered(assignment.number)}: ${titleOf(assignment)}</h3>
            <p data-testid="class">${t.classScore(counted.length, mean.toFixed(assignment.questions > 1 ? 1 : 2), assignment.questions)}
              ${flagged.length > 0 ? t.duplicates([...new Set(flagged.map((row) => row.marked.name))].join(', ')) : nothing}</p></section>
          ${marksView(host, rows)}`
        : nothing
    }`;
}

export function showHomework(host: Host, first: (typeof TABS)[number]): void {
  const form = settingForm(host.workspace.session);
  const turnTo = (name: (typeof TABS)[number]): void => {
    tab.value = name;
    outcome.value = undefined;
  };
  const tabButton = (name: (typeof TABS)[number]): TemplateResult =>
    html`<button class="plain" aria-pressed=${tab.value === name} @click=${() => turnTo(name)}>${homeworkText().tabs[name]}</button>`;
  // From the menu, a teacher who was looking at a student's grid comes back to the marks.
  turnTo(marked.value.length > 0 ? 'mark' : first);
  openDialog({
    title: () => homeworkText().homework,
    body: () => html`<div class="homework">
      <div class="forms" role="group" aria-label=${homeworkText().homework}>${TABS.map(tabButton)}</div>
      ${tab.value === 'set' ? form() : markingView(host)}${outcomeLine()}
    </div>`,
    closed() {
      isOpen = false;
    },
  });
  isOpen = true;
}
