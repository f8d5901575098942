import { html } from 'lit-html';
import { messages } from '../../i18n/language.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Feature, Host } from '../feature.ts';

const label = messages({ lessons: 'Lessons' }, { lessons: '수업' });

const load = () => loadOrWarn(import('./list.ts'));

export function lessonsFeature({ workspace }: Host): Feature {
  const showList = async (): Promise<void> => (await load())?.showLessons(workspace);
  const button = (): unknown => html`<button class="plain" @click=${showList}>${label().lessons}</button>`;
  return {
    navigation: button,
    frontNavigation: button,
    async openerOf(view) {
      const [, id, page] = /^lesson:([a-z-]+):(\d+)$/.exec(view) ?? [];
      if (!id) return undefined;
      const list = await load();
      return list && (() => list.reopenLesson(workspace, id, Number(page) - 1));
    },
  };
}
