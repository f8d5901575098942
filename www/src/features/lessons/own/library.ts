// The lessons that this browser keeps. A change shows at once, and is held until it has been stored.

import { batch, computed, signal } from '@preact/signals-core';
import { addLesson, type Change, newId, type OwnLesson, type Page, pagesOf } from './changes.ts';
import { readLessons, readScene, UnreadableLessons, writeChanges } from './database.ts';
import type { LessonContents, PageContents } from './format.ts';
import { sceneKeys, summaryOf } from './scene.ts';

class Library {
  readonly #stored = signal<OwnLesson[]>([]);
  readonly #unstored = signal<Change[]>([]);
  readonly #unstoredScenes = new Map<string, string>();
  readonly #otherTabs = new BroadcastChannel('floodline-lessons');
  #queue = Promise.resolve();
  /** With the deleted ones. */
  readonly lessons = computed(() =>
    this.#unstored.value.reduce((before, change) => change(before), this.#stored.value),
  );
  readonly isLoaded = signal(false);
  /** Why storage could not be used the last time. */
  readonly trouble = signal<'notStored' | 'unreadable' | undefined>(undefined);

  constructor() {
    this.#otherTabs.onmessage = () => void this.sync();
    addEventListener('beforeunload', (event) => {
      if (this.#unstored.peek().length > 0) event.preventDefault();
    });
  }

  find(id: string | undefined): OwnLesson | undefined {
    return this.lessons.value.find((lesson) => lesson.id === id && !lesson.isDeleted);
  }

  change(change: Change): void {
    this.#unstored.value = [...this.#unstored.peek(), change];
    void this.sync();
  }

  /** Stores what is waiting, and takes in what other tabs have stored. */
  sync(): Promise<void> {
    this.#queue = this.#queue.then(() => this.#syncNow());
    return this.#queue;
  }

  /** Its scene is stored with the next change, which must add it to a lesson. */
  newPage({ note, scene }: PageContents): Page {
    const id = newId();
    this.#unstoredScenes.set(id, scene);
    return { id, note, scene: id, summary: summaryOf(sceneKeys(scene)) };
  }

  /** Nothing, if it cannot be read. */
  async sceneOf({ scene }: Page): Promise<string | undefined> {
    return this.#unstoredScenes.get(scene) ?? readScene(scene).catch(() => undefined);
  }

  /** Nothing, unless every scene can be read. */
  async contentsOf(lesson: OwnLesson): Promise<LessonContents | undefined> {
    const pages: PageContents[] = [];
    for (const page of pagesOf(lesson)) {
      const scene = await this.sceneOf(page);
      if (scene === undefined) return undefined;
      pages.push({ note: page.note, scene });
    }
    return { title: lesson.title, pages };
  }

  /** Adds a lesson beside the others, unless the very same one is here. Gives its id. */
  async receive(contents: LessonContents): Promise<string> {
    await this.sync();
    for (const lesson of this.lessons.peek()) {
      const mayBeSame = !lesson.isDeleted && lesson.title === contents.title;
      if (mayBeSame && JSON.stringify(await this.contentsOf(lesson)) === JSON.stringify(contents)) return lesson.id;
    }
    const id = newId();
    const pages = contents.pages.map((page) => this.newPage(page));
    this.change(addLesson({ id, title: contents.title, pages, isReceived: true }));
    await this.sync();
    return id;
  }

  async #syncNow(): Promise<void> {
    const changes = this.#unstored.peek();
    try {
      const stored = await (changes.length > 0 ? writeChanges(changes, this.#unstoredScenes) : readLessons());
      for (const { scene } of stored.flatMap(({ pages }) => pages)) this.#unstoredScenes.delete(scene);
      if (changes.length > 0) this.#otherTabs.postMessage('changed');
      batch(() => {
        this.#stored.value = stored;
        this.#unstored.value = this.#unstored.peek().slice(changes.length);
        this.trouble.value = undefined;
      });
    } catch (error) {
      this.trouble.value = error instanceof UnreadableLessons ? 'unreadable' : 'notStored';
    }
    this.isLoaded.value = true;
  }
}

export type { Library };

let opened: Library | undefined;

/** A tab has one, as it has one storage. */
export function openLibrary(): Library {
  opened ??= new Library();
  return opened;
}
