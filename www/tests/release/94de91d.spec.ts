// Opens what release 94de91d wrote, when its page was driven in Chromium: links, storage and hand-ins. Each figure is
// what that page showed. Never change one.
import { type App, expect, test } from '../fixtures.ts';
import { keysOf } from '../sharing.ts';

/** A link at step 5, its answer, and the steps in all. */
const LINKS = [
  [
    'v=1&length=97&problem=distances&method=dijkstra,bellman-ford&step=5&cell=1,3&size=1x4&grid=graph:4;names:S,A,~c11c~~c6b8~,Z;directed;at:0,0/500,300/1000,0/900,500;edges:0,1,7/0,2,2.5/2,1,3&lang=en',
    '0 5.5 2.5 unreachable',
    10,
  ],
  [
    'v=1&length=51&problem=spanning-tree&method=prim&step=5&size=1x4&grid=graph:4;from:1;start:1;edges:0,1,7/0,2/2,1,3/2,3,-2&lang=en',
    '2',
    15,
  ],
  [
    'v=1&length=35&problem=connect&method=by-rank&step=5&size=1x5&grid=graph:5;finds:2,0;edges:0,1/2,1/3,4&lang=en',
    '2',
    15,
  ],
  ['v=1&length=12&problem=spanning-tree&method=kruskal&step=5&generate=noise,9x14,3&lang=en', '51', 57],
  [
    'v=1&length=47&problem=spread&judge=boj-7576&method=bfs&step=5&size=4x6&grid=0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,1&lang=en',
    '8',
    102,
  ],
  [
    'v=1&length=25&problem=maze&judge=leetcode-1091&method=bfs&step=5&neighbours=8&generate=hills,9x9,2,leetcode-1091&lang=en',
    '10',
    456,
  ],
  [
    'v=1&length=17&problem=cheapest&judge=boj-4485&case=2&method=dijkstra&step=5&size=3x3&grid=5,5,4/3,9,1/3,2,7&lang=en',
    'Problem 2: 20',
    33,
  ],
  ['v=1&length=11&problem=maze&method=bfs&step=5&neighbours=8&generate=hills,9x9,4&lang=en', '13', 362],
  [
    'v=1&length=24&problem=break-walls&method=bfs&step=5&cell=2,3&layer=2&layers=merged&size=2x4&grid=0,x,x,0/x,x,0,0;breaks:2&lang=en',
    '4',
    38,
  ],
  [
    'v=1&length=26&problem=new-land&method=union-find&step=5&size=2x2&grid=1,4/4,2;days:3;repeats:1,1&lang=en',
    '1 2 2',
    9,
  ],
  [
    'v=1&length=11&problem=rainwater&method=priority-flood&step=5&look=relief&angles=30,40&answer=hidden&generate=noise,6x6,1&lang=en',
    undefined,
    184,
  ],
] as const;
const LINK_WITH_CODE =
  'v=1&length=59&problem=downhill&judge=boj-1520&method=memo&step=0&code=eJzLzC3ILypRKK4s5srTUchVsFXITSzQyMwr0VHIzCsoLdHQ1CsuyMkE0ppcBUVAcY08BS2FXE0FBWWF101bFN7snfJ68hwuAFQaGQ0&size=4x5&grid=50,45,37,32,30/35,50,40,20,25/30,30,25,17,28/27,24,22,15,10&lang=en';
const PREDICT_LINK =
  'v=1&length=49&problem=maze&method=bfs&step=18&homework=1,predict,maze,bfs,5x5,3,444444&size=5x5&grid=0,1,0,0,0/0,1,1,1,0/0,0,0,0,0/0,1,0,0,0/0,0,0,1,0&lang=en';
const LOCAL = {
  'floodline:code':
    'import sys\nfrom collections import deque\nn, m = map(int, input().split())\nprint(n + m)  # 내 코드\n',
  'floodline:earlier-code': 'import sys\nn, m = map(int, input().split())\nprint(n * m)  # 내 코드\n',
  'floodline:last':
    '#v=1&length=17&problem=downhill&method=plain-bfs&step=0&homework=1,break,downhill,plain-bfs,3x3,1,654321&size=3x3&grid=9,8,1/6,7,1/5,4,0&lang=en',
  'floodline:homework:1,predict,maze,bfs,5x5,3,444444:학생하나':
    '{"homework":"1,predict,maze,bfs,5x5,3,444444","name":"학생 하나","attempt":0,"answered":[["value",17,null]]}',
  'floodline:homework:1,break,downhill,plain-bfs,3x3,1,654321:student2':
    '{"homework":"1,break,downhill,plain-bfs,3x3,1,654321","name":"student 2","attempt":0,"answered":[],"grid":"9,8,1/6,7,1/5,4,0"}',
};
/** A hand-in, its student and its mark. */
const HAND_INS = [
  [
    '학생 하나 floodline-homework:1:eJyrVsrIz00tzy_KVrJSMtQpKEpNyUwu0clNrErVSUor1jGtMNUx1jEBAyUdpbzE3FSgwrdTZ75pnqvwduqM100zgMKJJSWpuQUlSlYGQHZecXkq0Bglq-hopbLEnNJUJR1Dc5280pyc2NhaAKY9J50;',
    '학생 하나',
    '0 / 3',
  ],
  [
    'student 2 floodline-homework:1:eJwNi00KgzAUBq9S3vorNUZtm6tIF5G81mB-JEmJIL17sxmGgTlpjZ5rTBspElgS6w0m1rBa57A7bcN1eWfIQ0JgGgfZCwIF7bkNuXwNh3LpW9KlsN8Lqa55yJUTG1LzC_RJthk98YC4Tbg3jhjQ0e8PCwcl1Q;',
    'student 2',
    '1 / 1',
  ],
];

const editorOf = (app: App) => app.page.getByRole('textbox', { name: 'Your code' });

/** Fills the storage from an empty page of the same origin, before today's page has run. */
async function storeAsReleased({ page }: App) {
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('./empty');
  await page.evaluate((local) => void Object.assign(localStorage, local), LOCAL);
}

async function signIn({ page }: App, name: string) {
  await page.getByLabel('Your name or student number').fill(name);
  await page.keyboard.press('Enter');
}

test('links to graphs, judges and settings open, and keep every key', async ({ app, page }) => {
  for (const [link, answer, total] of LINKS) {
    await test.step(link, async () => {
      await app.follow(link);
      await expect(app.step).toHaveAttribute('data-total', String(total));
      await app.expectPosition(5);
      await expect(app.answer).toHaveText(answer ? [answer] : []);
      await expect(app.error).toHaveCount(0);
      // A step makes the page write the address from what it has open.
      await page.keyboard.press('ArrowRight');
      await expect.poll(() => keysOf(page.url())).toMatchObject({ ...keysOf(`link:#${link}`), step: '6' });
    });
  }
});

test('a link brings its program', async ({ app }) => {
  await app.open(LINK_WITH_CODE);
  await expect(app.answer).toHaveText('3');
  await expect(editorOf(app).locator('.cm-line')).toHaveText(LOCAL['floodline:earlier-code'].split('\n'));
});

test('the stored program is there, and so is the one that it replaced', async ({ app, page }) => {
  await page.route(/pyodide|python_stdlib/, (route) => route.abort());
  await storeAsReleased(app);
  await app.open('judge=boj-1520');
  await page.locator('#open-code').click();
  await expect(editorOf(app).locator('.cm-line')).toHaveText(LOCAL['floodline:code'].split('\n'));
  await app.button('Bring back my earlier code').click();
  await expect(editorOf(app).locator('.cm-line')).toHaveText(LOCAL['floodline:earlier-code'].split('\n'));
});

test('homework in progress goes on, on the same grid', async ({ app, page }) => {
  await storeAsReleased(app);
  await app.open(PREDICT_LINK);
  await signIn(app, '학생 하나');
  await expect(page.getByTestId('homework')).toContainText('1 of 3 answered');
  await expect(page.locator('#asked')).toBeVisible();
  await expect.poll(() => keysOf(page.url()).step).not.toBe('18');
  expect(keysOf(page.url()).grid).toBe(keysOf(`link:#${PREDICT_LINK}`).grid);

  await app.open('homework=1,break,downhill,plain-bfs,3x3,1,654321');
  await signIn(app, 'student 2');
  await expect(page.getByTestId('homework')).toContainText('You broke it: it says 3, and the answer is 4.');
});

test('a last grid that was built for homework is offered, and opens', async ({ app, page }) => {
  await storeAsReleased(app);
  await page.goto('./');
  await app.button('Reopen it').click();
  await expect(app.step).toHaveAttribute('data-total', '35');
  await expect(app.error).toHaveCount(0);
});

for (const [line, name, mark] of HAND_INS) {
  test(`the hand-in of ${name} keeps its mark`, async ({ app, page }) => {
    await app.open('problem=distances');
    await app.paste(line);
    await expect(page.getByTestId('marks').locator('tbody tr > :nth-child(-n + 2)')).toHaveText([name, mark]);
  });
}
