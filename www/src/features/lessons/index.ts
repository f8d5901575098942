// The way in to lessons and Predict, which are loaded only when wanted.
import { html, type TemplateResult } from 'lit-html';
import { messages } from '../../i18n/language.ts';
import { activity, leave } from '../../model/view.ts';
import { arrived } from '../../ui/lazy.ts';

const text = messages({ lessons: 'Lessons', predict: 'Predict' }, { lessons: '수업', predict: '예측' });

const load = () => arrived(import('./learning.ts'));

export function learnButtons(): TemplateResult {
  const isPredicting = activity.value?.id === 'predict';
  const showLessons = async (): Promise<void> => (await load())?.showLessons();
  const togglePredict = async (): Promise<void> => (isPredicting ? leave() : (await load())?.predict());
  return html`<button class="plain" @click=${showLessons}>${text().lessons}</button
    ><button class="plain" aria-pressed=${isPredicting} @click=${togglePredict}>${text().predict}</button>`;
}

/** What reopens a lesson or Predict from what its `link()` gave. That gives false if `view` names neither. */
export async function learningOpenerOf(view: string): Promise<() => boolean> {
  const [, id, page] = /^lesson:([a-z-]+):(\d+)$/.exec(view) ?? [];
  const learning = id || view === 'predict' ? await load() : undefined;
  return () => {
    if (!learning) return false;
    if (id) return learning.reopenLesson(id, Number(page) - 1);
    learning.predict();
    return true;
  };
}
