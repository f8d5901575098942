// The front page's figure of a program: it is drawn step by step, as far as its first wrong value.

import './figure.css';
import { computed } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { Lifetime, type StagePicture } from '../../../engine/index.ts';
import { THEMES } from '../../../model/palette.ts';
import { Player } from '../../../model/player.ts';
import { sentence } from '../../../panels/sentence.ts';
import { drawStage } from '../../../render/program/index.ts';
import { Surface } from '../../../render/surface.ts';
import { iconButton } from '../../../ui/controls.ts';
import { drawOnChange } from '../../../ui/redraw.ts';
import { themeName } from '../../../ui/theme.ts';
import type { Host } from '../../feature.ts';
import { sentenceAt } from '../sentences.ts';
import { stepText } from '../step-text.ts';
import { exampleKeys, exampleRecord } from './example.ts';
import { exampleText } from './text.ts';

const STEPS_A_SECOND = 4;
const ROOM: [number, number] = [20, 20];
/** It stops before its end, so that is never spoken of. */
const NO_ENDING = { execution: undefined, expected: undefined, isOtherProgram: false, hidesAnswer: false };

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** At this size, the input's symbols in the cells' corners would be taken for distances. */
const withoutSymbols = (picture: StagePicture): StagePicture => ({
  ...picture,
  layers: picture.layers.map((layer) => ({ ...layer, tiles: layer.tiles.map((tile) => ({ ...tile, symbol: '' })) })),
});

/** It is kept for as long as the tab, and rests while it is out of sight. */
export class ExampleFigure {
  readonly #host: Host;
  readonly #record = exampleRecord(new Lifetime());
  /** The steps that read the input are left out. */
  readonly #firstStep = this.#record.stepOf(this.#record.overview.built, false);
  readonly #total = this.#record.stepOf(this.#record.overview.cause ?? 0, false) - this.#firstStep;
  readonly #player: Player;
  readonly #position = computed(() => this.#record.positionOf(this.#firstStep + this.#player.position.value, false));
  readonly #moment = computed(() =>
    this.#record.replay.moment(this.#position.value, {
      table: this.#record.overview.mainTable,
      room: ROOM,
      node: undefined,
    }),
  );
  readonly #surface = new Surface('program');

  constructor(host: Host) {
    const { clock } = host.workspace;
    const { element } = this.#surface;
    this.#host = host;
    this.#player = new Player(() => ({ lanes: [], reach: this.#total, total: this.#total }), clock);
    this.#player.chosenSpeed.value = STEPS_A_SECOND;
    element.removeAttribute('tabindex');
    element.role = 'img';
    drawOnChange(() => this.#draw());
    this.#player.jump(prefersStillness() ? this.#total : 0);
    // On a phone it is below the first screen, and would be over before it was seen.
    new IntersectionObserver((entries) => {
      const hasEnded = this.#player.position.value === this.#total;
      if (entries.at(-1)?.isIntersecting && !hasEnded && !prefersStillness()) this.#player.play(1);
      else this.#player.pause();
    }).observe(element);
  }

  view(): TemplateResult {
    const t = exampleText();
    const { direction, position, togglePlay } = this.#player;
    const { step } = this.#moment.value;
    const lines = this.#record.run?.source.trimEnd().split('\n') ?? [];
    const said = sentenceAt(this.#record, this.#position.value, step, NO_ENDING);
    const open = async (): Promise<unknown> => this.#host.openScene(await exampleKeys());
    const button = direction.value ? 'pause' : 'play';
    this.#surface.element.ariaLabel = t.picture;
    return html`<figure class="example" data-testid="example" data-step=${position.value}>
      <div class="sheet">
        <ol aria-label=${t.code}>${lines.map((text, nth) => html`<li class=${nth + 1 === step?.line ? 'running' : ''}>${text}</li>`)}</ol>
        <div class="drawn">${this.#surface.element}</div>
        <p>${sentence(this.#host.workspace, said)}</p>
      </div>
      <figcaption><span>${t.caption} <button class="link" @click=${open}>${t.open}</button></span>${iconButton(button, t[button], () => togglePlay(), 'plain')}</figcaption>
    </figure>`;
  }

  #draw(): void {
    const context = this.#surface.begin();
    const look = { theme: THEMES[themeName()], shouldBe: stepText().remarks };
    if (context) drawStage(context, this.#surface.size.value, withoutSymbols(this.#moment.value.picture), look);
  }
}
