// Hands a lesson over: as one link, as one file, or as slides.

import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { amount } from '../../../i18n/format.ts';
import { asFileName, copyField, handOver, localLinkCaution } from '../../../panels/hand-over/hand-over.ts';
import { fileOf, type Keys, LONGEST_DEFLATED, LONGEST_SAFE_LINK, linkTo } from '../../../persistence/fragment.ts';
import type { Host, SlideShow } from '../../feature.ts';
import { type OwnLesson, pagesOf } from './changes.ts';
import { packLesson } from './format.ts';
import { openLibrary } from './library.ts';
import { OwnLessonPlayer } from './present.ts';
import { sceneKeys } from './scene.ts';
import { ownText, titleOf } from './text.ts';

interface Packed {
  of: OwnLesson;
  /** None, if a scene could not be read. */
  keys: Keys | undefined;
  hasCode: boolean;
}

export class LessonSharing {
  /** Scenes are opening behind the dialog. */
  isMakingSlides = false;
  readonly #host: Host;
  readonly #packed = signal<Packed | undefined>(undefined);
  #packing: OwnLesson | undefined;
  #isClosed = false;

  constructor(host: Host) {
    this.#host = host;
  }

  close(): void {
    this.#isClosed = true;
  }

  view(lesson: OwnLesson): TemplateResult {
    const t = ownText();
    const packed = this.#packed.value;
    if (this.#packing !== lesson) void this.#pack(lesson);
    return html`${packed?.of === lesson ? linkAndFile(packed) : html`<p class="quiet">${t.preparing}</p>`}
      <h3>${t.slides}</h3><p class="quiet">${t.aboutSlides}</p>${this.#host.slideButtons(() => this.#slideShow(lesson))}`;
  }

  async #pack(lesson: OwnLesson): Promise<void> {
    this.#packing = lesson;
    const contents = await openLibrary().contentsOf(lesson);
    const keys = contents && (await packLesson(contents));
    const scenes = contents?.pages.map(({ scene }) => sceneKeys(scene)) ?? [];
    const hasCode = scenes.some(({ code, against }) => code ?? against);
    if (this.#packing === lesson) this.#packed.value = { of: lesson, keys, hasCode };
  }

  #slideShow(lesson: OwnLesson): SlideShow {
    const host = this.#host;
    return {
      title: titleOf(lesson),
      notes: pagesOf(lesson).map(({ note }) => note),
      withScenes: async (use) => {
        const open = host.workspace.view.guide.peek();
        const player = new OwnLessonPlayer(host, lesson.id);
        this.isMakingSlides = true;
        try {
          return await use(async (nth) => {
            if (this.#isClosed) throw new DOMException('The dialog was closed.', 'AbortError');
            return player.start(nth);
          });
        } finally {
          const { kept, page } = open?.keys() ?? {};
          await (kept ? new OwnLessonPlayer(host, kept).start(Number(page) - 1) : player.giveBack());
          this.isMakingSlides = false;
        }
      },
    };
  }
}

function linkAndFile({ of, keys, hasCode }: Packed): TemplateResult {
  const t = ownText();
  if (!keys) return html`<p class="caution">${t.scenesUnread}</p>`;
  const link = (keys.lesson?.length ?? 0) <= LONGEST_DEFLATED ? linkTo(keys) : undefined;
  const save = (): void => handOver(`${asFileName(titleOf(of))}.floodline`, fileOf(keys));
  const aboutLink = link && `${t.aboutLink} ${link.length > LONGEST_SAFE_LINK ? t.longLink(amount(link.length)) : ''}`;
  return html`${link ? copyField(t.link, () => link, t.copyLink, 'primary') : nothing}
    <p class="quiet">${aboutLink ?? t.tooLargeForLink}</p>
    <div class="actions"><button class=${link ? '' : 'primary'} @click=${save}>${t.saveFile}</button></div>
    ${hasCode ? html`<p class="caution" data-testid="carries-code">${t.carriesCode}</p>` : nothing}
    ${link ? localLinkCaution() : nothing}`;
}
