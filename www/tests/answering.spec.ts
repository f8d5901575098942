// Answering a question: the words round an answer, and the way to Check on a phone.
import { LESSONS } from '../src/features/lessons/content/index.ts';
import { scriptOf } from '../src/features/lessons/lesson.ts';
import { GRID_NAMING } from '../src/i18n/naming.ts';
import { readCell, readNumber } from '../src/panels/answering/typed.ts';
import { expect, test } from './fixtures.ts';

test('each lesson takes the unit that its question names', () => {
  const asks = LESSONS.flatMap((lesson) => scriptOf(lesson).pages).flatMap(({ question }) =>
    question?.kind === 'number' ? question.ask : [],
  );
  const units = asks.flatMap((ask) => /(?:How many|fewest) ((?:downhill )?\w+)|몇 (.)/.exec(ask)?.slice(1) ?? []);
  expect(units).toEqual(expect.arrayContaining(['장', '번', 'hops', 'moves', 'entries']));
  for (const unit of new Set(units.filter(Boolean))) {
    expect.soft(readNumber(`3${unit}`), unit).toBe('3');
    expect.soft(readNumber(`1 ${unit.replace(/ies$/, 'y').replace(/s$/, '')}`), unit).toBe('1');
  }
});

test('a number may come with the name of what is asked for, in lessons and in Predict', () => {
  const english = `3 islands|3 climbs|3 deep|3 high|3 long|3 items|3 vertices|depth 3|size 3|level 3|distance: 3|cost = 3|
    the sum is 3|effort 3|length 3|ladder 3|the least effort is 3|best 3|3 steps|3 walls|on day 3`;
  const korean = `레이어 3장|간선 3개|섬 3개|경로는 3개입니다|오르막 3개|항목 3개|3번 이동|최소 3번|수위 3|깊이는 3|크기 3|거리 3|
    값은 3이에요|합 3|최댓값 3|최소 노력은 3|길이가 3|3일째|3단계`;
  for (const typed of `${english}|${korean}`.split(/\|\s*/)) expect.soft(readNumber(typed), typed).toBe('3');
  for (const typed of ['3 hundred moves', '3만 번', 'not 3 moves', '3번 아니면 4번', 'moves', '3 moves 4'])
    expect.soft(readNumber(typed), typed).toBeUndefined();
  for (const typed of ['cell (2, 3)', '(2, 3) 칸', '칸 2,3', '2행 3열 칸입니다'])
    expect.soft(readCell(typed, GRID_NAMING), typed).toBe('(2, 3)');
});

for (const [id, forms] of [
  ['relaxation', ['정점 #', 'Vertex #', '# 정점입니다']],
  ['union-find', ['원소 #', '#번', '#번 원소', 'item #', 'root #', '루트 #']],
] as const) {
  test(`${id}: a vertex may come with its noun`, async ({ app, page }) => {
    const { pages } = scriptOf(LESSONS.find((lesson) => lesson.id === id));
    const nth = pages.findIndex(({ question }) => question?.kind === 'cell');
    const name = (pages[nth].question as { answer: string }).answer.replace(/\p{Cf}/gu, '');
    for (const form of forms) {
      await app.open(`view=lesson:${id}:${nth + 1}`);
      await page.locator('#reply').fill(form.replace('#', name));
      await app.button('Check').click();
      await expect(page.getByTestId('verdict'), form).toHaveAttribute('data-outcome', 'right');
      await page.evaluate(() => sessionStorage.clear());
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test('“More below” is shown only while there is more, and leads to Check', async ({ app, page }) => {
    const { pages } = scriptOf(LESSONS.find(({ id }) => id === 'union-find'));
    const sign = page.locator('.learning .below');
    await app.open('view=lesson:union-find:3&lang=ko');
    for (const { question } of pages.slice(2, -1)) {
      await app.drawn();
      await app.drawn();
      const isCut = await page.locator('.card-end').evaluate((end) => {
        return end.getBoundingClientRect().top > end.closest('.side').getBoundingClientRect().bottom;
      });
      await expect(sign).toHaveCount(Number(isCut));
      if (isCut) await sign.tap();
      await expect(sign).toHaveCount(0);
      if (question && question.kind !== 'choice') {
        await page.locator('#reply').fill(question.answer.replace(/\p{Cf}/gu, ''));
        await app.button('확인').tap();
        await expect(page.getByTestId('verdict')).toHaveAttribute('data-outcome', 'right');
      } else if (question) await page.locator('.learning .primary').tap();
      await page.locator('.learning .primary').tap();
    }
  });

  test('of several reports about the card’s end in one frame, the last holds', async ({ app, page }) => {
    await page.addInitScript(() => {
      const Real = IntersectionObserver;
      const earlier = { isIntersecting: false, boundingClientRect: { top: 9999 } } as IntersectionObserverEntry;
      window.IntersectionObserver = class extends Real {
        constructor(report: IntersectionObserverCallback, options?: IntersectionObserverInit) {
          super((entries, observer) => report([earlier, ...entries], observer), options);
        }
      };
    });
    await page.setViewportSize({ width: 390, height: 540 });
    await app.open('view=lesson:union-find:3&lang=ko');
    await page.locator('.learning .below').tap();
    await expect(page.locator('.learning .below')).toHaveCount(0);
  });
});
