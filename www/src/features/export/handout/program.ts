// Steps of a user's program as a page to print.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { StagePicture, Tile } from '../../../engine/index.ts';
import { amount, plainText } from '../../../i18n/format.ts';
import { THEMES } from '../../../model/palette.ts';
import type { ProgramFilm } from '../../../model/program.ts';
import { drawStage, roomIn } from '../../../render/program/index.ts';
import { documentOf } from '../document.ts';
import { stopsOf } from '../program-frames.ts';
import { contextOf } from '../step-image.ts';
import { exportText } from '../text.ts';
import type { StepRange } from '../walker.ts';
import styles from './handout.css?inline';
import { handoutText } from './text.ts';

const SIZE = { width: 420, height: 320 };
const SCALE = 3;

const bareTile = ({ node, symbol, shade }: Tile): Tile => ({
  ...{ node, symbol, shade, value: '', root: undefined, parent: undefined, shouldBe: undefined },
  ...{ isWall: false, isWritten: false, isWaiting: false, isCurrent: false, isTarget: false, isMissed: false },
});

/** Nothing in it tells where the program has been. */
const bare = (picture: StagePicture): StagePicture => ({
  ...picture,
  edge: undefined,
  layers: picture.layers.map((layer) => ({ ...layer, tiles: layer.tiles.map(bareTile) })),
});

export function programHandout(
  film: ProgramFilm,
  range: StepRange,
  most: number,
  form: 'worked' | 'blank' | 'key',
): Blob {
  const t = handoutText();
  const figure = (step: number, nth: number): TemplateResult => {
    const { picture, caption, sentence, panels } = film.frameAt(step, roomIn(SIZE));
    const isBlank = form === 'blank' && nth > 0;
    const context = contextOf(SIZE, SCALE);
    drawStage(context, SIZE, isBlank ? bare(picture) : picture, { theme: THEMES.light });
    const held = panels.map(({ title, lines }) => html`<br />${plainText(title)}: <code>${lines.join('  ')}</code>`);
    return html`<figure><header><b>${exportText().stepNumber(amount(step))}</b> · ${plainText(caption)}</header>
      <img src=${context.canvas.toDataURL()} alt=${isBlank ? t.blank : plainText(sentence)} />
      ${isBlank ? html`<div><div class="rule"></div><div class="rule"></div></div>` : html`<figcaption>${plainText(sentence)}${held}</figcaption>`}</figure>`;
  };
  const body = html`<main>
    ${form === 'blank' ? html`<p class="name">${t.name}</p>` : nothing}
    <h1>${form === 'key' ? `${t.answerKey}: ` : nothing}${t.program}</h1>
    <pre lang="en">${film.code.map((text, nth) => `${String(nth + 1).padStart(3)}  ${text}`).join('\n')}</pre>
    <p>${film.stepRule} ${form === 'blank' ? t.goOnWithProgram : nothing}</p>
    <div class="steps" style="--picture: 87mm; --width: 87mm">${stopsOf(range, most).map(figure)}</div>
  </main>`;
  return new Blob([documentOf(`${t.program} · Floodline`, styles, body)], { type: 'text/html' });
}
