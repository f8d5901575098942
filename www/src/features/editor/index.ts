// The ways in for a grid: the button, a paste and a drop.
import './input.css';
import { effect } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { isAdditions } from '../../catalog/cells.ts';
import { search } from '../../catalog/search.ts';
import type { Brush } from '../../model/activity.ts';
import { isSavedSession } from '../../persistence/fragment.ts';
import { icon } from '../../ui/controls.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import { warn } from '../../ui/notice.ts';
import { uiText } from '../../ui/text.ts';
import type { Feature, Host } from '../feature.ts';
import { readAgain } from './conversion.ts';
import { loadFile } from './file.ts';
import { aboveGraph, graphSettings, watchGraph } from './graph/index.ts';
import { boxRequests, dropSpentDraft, loadText, refusal } from './load.ts';
import { conversionLine, readingLine } from './reading.ts';
import { inputText } from './text.ts';
import { isTextField, undoOnKey } from './undo-keys.ts';
import { watchChoice } from './which-problem.ts';

async function showCard(host: Host, tab?: 'text' | 'draw'): Promise<void> {
  const card = await import('./card/card.ts').catch(() => warn(refusal.value?.text ?? (() => uiText().partNotLoaded)));
  card?.show(host, tab);
}

function inputButton(host: Host): TemplateResult {
  const { view } = host.workspace;
  const isOpen = view.activity.value?.id === 'input';
  return html`<button id="open-input" class="primary" aria-expanded=${isOpen} @click=${isOpen ? view.leave : () => showCard(host)}>${inputText().open(host.workspace.session.naming.nouns)}</button>`;
}

const loadDirect = (): Promise<typeof import('./card/direct.ts') | undefined> => loadOrWarn(import('./card/direct.ts'));

/** A brush that can be used while it is being fetched. */
const onceLoaded = (loading: Promise<Brush | undefined>): Brush => ({
  down: (cell) => void loading.then((brush) => brush?.down(cell)),
  move: (cell) => void loading.then((brush) => brush?.move(cell)),
  up: () => void loading.then((brush) => brush?.up()),
  cancel: () => void loading.then((brush) => brush?.cancel()),
});

function wallsButton({ workspace }: Host): unknown {
  const t = inputText();
  const { view, session } = workspace;
  const isOn = view.activity.value?.id === 'walls';
  if ((view.activity.value && !isOn) || session.graph || isAdditions(session.problem) || view.isEmbedded.value)
    return nothing;
  const begin = async (): Promise<void> => (await loadDirect())?.beginWalls(workspace);
  return html`<button class="plain tool" aria-pressed=${isOn} title=${t.wallsHint} @click=${isOn ? view.leave : begin}
    >${icon('bricks')}<span>${t.paintWalls}</span></button>`;
}

async function openFiles(host: Host, files: File[]): Promise<void> {
  const [first] = files;
  if (!first || (await host.offerFiles(files))) return;
  closeDialog();
  await loadFile(host, first);
}

/** Several lines, an array or a row of numbers. */
const INPUT_FORM = /\S\s*\n\s*\S|\[\s*[["\d]|^\s*(?:-?[\d.]+[\s,;]+){2}-?\d/;

/** A field keeps what is pasted into it, but for a search box that is given an input or a link. */
function isForField(target: EventTarget | null, text: string): boolean {
  if (!(target instanceof Element && target.matches('input[role=combobox]'))) return isTextField(target);
  if (isSavedSession(text)) return false;
  const { choices, missing } = search(text);
  return (choices.length > 0 && !missing) || !INPUT_FORM.test(text.slice(0, 4096));
}

function paste(host: Host, event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? '';
  const file = event.clipboardData?.files[0];
  // A spreadsheet offers a picture beside its text, and a file manager the name beside the file.
  if (file && (!text || text.endsWith(file.name))) void openFiles(host, [...(event.clipboardData?.files ?? [])]);
  else if (text && !isForField(event.target, text)) {
    closeDialog();
    void loadText(host, text);
  } else return;
  event.preventDefault();
}

function drag(host: Host, event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  document.body.classList.toggle('dropping', event.type === 'dragover');
  if (event.type === 'drop') void openFiles(host, [...event.dataTransfer.files]);
}

function watchInput(host: Host): void {
  const { workspace } = host;
  addEventListener('paste', (event) => paste(host, event));
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, (event) => drag(host, event));
  workspace.history.start();
  addEventListener('keydown', (event) => undoOnKey(workspace, event));
  watchGraph(workspace);
  watchChoice(workspace);
  workspace.readAgain = readAgain;
  workspace.view.dragEnd = (end) => onceLoaded(loadDirect().then((direct) => direct?.dragEnd(workspace, end)));
  effect(() => {
    if (boxRequests.value > 0) void showCard(host, 'text');
  });
  workspace.gridsOpened.subscribe(dropSpentDraft);
  // A refusal speaks of one problem, and is over once something else opens.
  effect(() => {
    // Read so that a new one is noticed.
    workspace.session;
    refusal.value = undefined;
  });
}

export function editorFeature(host: Host): Feature {
  const { workspace } = host;
  return {
    settings: () => graphSettings(workspace),
    aboveGrid: () => aboveGraph(workspace, () => showCard(host, 'draw')),
    start: () => watchInput(host),
    frontButton: () => html`<button @click=${() => showCard(host)}>${inputText().paste}</button>`,
    edit: () => void showCard(host, 'draw'),
    tools: () => wallsButton(host),
    mainButton: () => inputButton(host),
    aboutGrid() {
      const { origin } = workspace.session;
      return origin.kind === 'read' ? readingLine(workspace, origin.report) : conversionLine(workspace.session);
    },
  };
}
