// A teacher's lessons, and the changes to them. A change names what it is about by id, so it means the same in any tab.

export interface Page {
  id: string;
  note: string;
  /** The id of its scene, which is stored apart and never changes. */
  scene: string;
  summary: string;
  /** It can be brought back, until what is deleted is erased. */
  isDeleted?: boolean;
}

export interface OwnLesson {
  id: string;
  title: string;
  pages: Page[];
  /** Whether it came in a link or a file. */
  isReceived?: boolean;
  isDeleted?: boolean;
}

export type Change = (lessons: OwnLesson[]) => OwnLesson[];

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';

export const pagesOf = (lesson: OwnLesson | undefined): Page[] => lesson?.pages.filter((page) => !page.isDeleted) ?? [];

export const addLesson =
  (lesson: OwnLesson): Change =>
  (lessons) =>
    lessons.some(({ id }) => id === lesson.id) ? lessons : [...lessons, lesson];

export const changeLesson =
  (id: string, change: (lesson: OwnLesson) => Partial<OwnLesson>): Change =>
  (lessons) =>
    lessons.map((lesson) => (lesson.id === id ? { ...lesson, ...change(lesson) } : lesson));

/** If another tab has deleted the lesson meanwhile, the page brings it back. */
export const addPage =
  ({ id, title }: OwnLesson, page: Page): Change =>
  (lessons) => {
    const append = changeLesson(id, ({ pages }) => ({ pages: [...pages, page], isDeleted: false }));
    return append(addLesson({ id, title, pages: [] })(lessons));
  };

export const changePage = (lessonId: string, id: string, change: Partial<Page>): Change =>
  changeLesson(lessonId, ({ pages }) => ({
    pages: pages.map((page) => (page.id === id ? { ...page, ...change } : page)),
  }));

/** Changes places with the page before it or after it. */
export const movePage = (lessonId: string, id: string, by: -1 | 1): Change =>
  changeLesson(lessonId, (lesson) => {
    const shown = pagesOf(lesson);
    const nth = shown.findIndex((page) => page.id === id);
    const moved = shown[nth];
    const other = shown[nth + by];
    if (!moved || !other) return {};
    return { pages: lesson.pages.map((page) => (page === moved ? other : page === other ? moved : page)) };
  });

/** `fresh` takes over the page's place and note, and the page goes among the deleted ones. */
export const replacePage = (lessonId: string, id: string, fresh: Page): Change =>
  changeLesson(lessonId, ({ pages }) => ({
    pages: pages.flatMap((page) =>
      page.id === id
        ? [
            { ...fresh, note: page.note },
            { ...page, isDeleted: true },
          ]
        : page,
    ),
  }));

/** Only what has one of these ids and is still deleted, so nothing that the user has not seen in the list. */
export const erase =
  (ids: string[]): Change =>
  (lessons) => {
    const stays = ({ id, isDeleted }: Page | OwnLesson): boolean => !(isDeleted && ids.includes(id));
    return lessons.filter(stays).map((lesson) => ({ ...lesson, pages: lesson.pages.filter(stays) }));
  };
