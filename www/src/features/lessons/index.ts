import { html } from 'lit-html';
import { messages } from '../../i18n/language.ts';
import { namesLesson } from '../../persistence/fragment.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Feature, Host } from '../feature.ts';

const label = messages({ lessons: 'Lessons' }, { lessons: '수업' });

const load = () => loadOrWarn(import('./list.ts'));

export function lessonsFeature(host: Host): Feature {
  const { workspace } = host;
  const showList = async (): Promise<void> => (await load())?.showLessons(host);
  const button = (): unknown => html`<button class="plain" @click=${showList}>${label().lessons}</button>`;
  return {
    navigation: button,
    frontNavigation: button,
    async openerOf(view, keys) {
      if (view === 'lesson' && namesLesson(keys))
        await (await loadOrWarn(import('./own/open.ts')))?.openLinkedLesson(host, keys);
      const [, id, page] = /^lesson:([a-z-]+):(\d+)$/.exec(view) ?? [];
      if (!id) return undefined;
      const list = await load();
      return list && (() => list.reopenLesson(workspace, id, Number(page) - 1));
    },
  };
}
