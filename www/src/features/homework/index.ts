// The ways into homework: the menu for a teacher, a link for a student, and hand-ins that are pasted or dropped.

import { signal } from '@preact/signals-core';
import { textOfFile } from '../../engine/index.ts';
import { messages } from '../../i18n/language.ts';
import { menuItem } from '../../ui/controls.ts';
import { loadOrWarn } from '../../ui/lazy.ts';
import type { Feature, Host } from '../feature.ts';
import { HAND_IN_MARK } from './mark.ts';
import type { Student } from './student.ts';

const label = messages({ homework: 'Homework' }, { homework: '과제' });
/** A hand-in has its mark within so many characters, even under a mail's headers. A grid is not searched further. */
const HEAD = 65_536;

const hasMark = (text: string): boolean => text.slice(0, HEAD).includes(HAND_IN_MARK);

export function homeworkFeature(host: Host): Feature {
  const { view } = host.workspace;
  const student = signal<Student | undefined>(undefined);
  let teacher: typeof import('./teacher.ts') | undefined;
  const loadTeacher = async (): Promise<typeof teacher> => {
    teacher ??= await loadOrWarn(import('./teacher.ts'));
    return teacher;
  };
  const follow = async (key: string | undefined): Promise<void> => {
    const module = key === undefined ? undefined : await loadOrWarn(import('./student.ts'));
    if (key !== view.homework.peek()) return;
    student.value?.dispose();
    student.value = key === undefined ? undefined : module?.openHomework(host, key);
  };
  return {
    start() {
      view.homework.subscribe((key) => void follow(key));
      addEventListener('beforeunload', (event) => {
        if (teacher?.hasUnsavedMarks()) event.preventDefault();
      });
    },
    menu: () => menuItem(label().homework, async () => (await loadTeacher())?.showHomework(host, 'set')),
    aboveGrid: () => student.value?.banner(),
    takes(text, fileName) {
      if (hasMark(text)) void loadTeacher().then((loaded) => loaded?.markText(host, text, fileName));
      return hasMark(text);
    },
    async takesFiles(files) {
      const heads = await Promise.all(files.map(async (file) => (await textOfFile(file.slice(0, HEAD))) ?? ''));
      if (!teacher?.isMarking() && !heads.some(hasMark)) return false;
      await (await loadTeacher())?.markFiles(host, files);
      return true;
    },
  };
}
