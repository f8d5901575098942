// Answering a question: the words round an answer, and the way to Check on a phone.
import { LESSONS } from '../src/features/lessons/content/index.ts';
import { scriptOf } from '../src/features/lessons/lesson.ts';
import { expect, test } from './fixtures.ts';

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
