// Every number and cell that a step's sentence names agrees with the scene and the panels at that step.
import { expect, test } from 'vitest';
import type { Cell, Node, Step } from '../../pkg/floodline.js';
import { Grid } from '../../src/engine/index.ts';
import { language } from '../../src/i18n/language.ts';
import { focusOf } from '../../src/model/focus.ts';
import { sentenceFor } from '../../src/model/narration.ts';
import type { Workspace } from '../../src/model/workspace.ts';
import { disagreements, type Sight } from './claims.ts';
import { cellsIn, screenAt } from './screen.ts';
import { emptyWorkspace, gridMethods, gridsFor, workspacesFor } from './workspaces.ts';

const SEED = Number(process.env.FLOODLINE_SEED ?? 1);
/** Of a longer run, this many steps are taken from its start and from its end. */
const MOST_STEPS = 150;
const isCell = (node: unknown): node is Cell => typeof node === 'object' && node !== null && 'row' in node;

function sightOf(workspace: Workspace, step: Step, position: number, sentences: string[], pair: Node[] = []): Sight {
  const { lanes, answer } = workspace.session;
  const near = [...Object.values(step).filter(isCell), ...sentences.flatMap(cellsIn)];
  return {
    before: screenAt(workspace, position - 1, near),
    after: screenAt(workspace, position, near),
    line: lanes[0].code[step.line].text,
    outlined: Object.values(focusOf(step)).filter(isCell),
    pair,
    answers: [lanes[0].ending.value.answer, answer.value],
    routeMoves: lanes[0].run.route().length - 1,
  };
}

for (const { problem, method } of gridMethods) {
  test(`${problem} ${method} says what it shows`, () => {
    const seeded = (['hills', 'noise', 'slope'] as const).map((shape, nth) =>
      Grid.generate(problem, shape, 4 + nth, 6 - nth, 3 * SEED + nth),
    );
    const faults: string[] = [];
    let checked = 0;
    for (const workspace of workspacesFor(problem, method, [...gridsFor(problem, method), ...seeded])) {
      const { session } = workspace;
      const [lane] = session.lanes;
      const steps: Step[] = [...lane.run];
      let pair: Node[] = [];
      for (const [nth, step] of steps.entries()) {
        if (step.kind === 'link') pair = [step.a, step.b];
        if (['add', 'tally', 'finish'].includes(step.kind)) pair = [];
        if (nth >= MOST_STEPS && nth < steps.length - MOST_STEPS) continue;
        const sentences = (['ko', 'en'] as const).map((tag) => {
          language.value = tag;
          return sentenceFor(session, lane, step, nth + 1);
        });
        const sight = sightOf(workspace, step, nth + 1, sentences, pair);
        for (const sentence of sentences) {
          const found = disagreements(sentence, step, sight);
          if (found.length > 0) faults.push(`${session.grid.pack()} step ${nth + 1}: ${sentence} ${found.join('; ')}`);
          checked += 1;
        }
      }
    }
    expect(faults.slice(0, 4)).toEqual([]);
    expect(checked).toBeGreaterThan(200);
  });
}

for (const [problem, method, grid, position, sentence, fault] of [
  ['cheapest', 'a-star', '3,4,5', 1, '(1, 1) joins the queue with **3**.', '9 is on screen, and not said'],
  ['last-day', 'dijkstra', '2/2;days:1', 3, '(2, 1) never floods: min(1, 2) = **1**.', '2 is not on screen'],
  ['ladder', 'dijkstra', '1,4,2', 3, '(1, 1) to (1, 2): 4 − 1 = 3, max(0, 3) = **0**.', 'max(0, 3) = 0 is wrong'],
  ['ladder', 'dijkstra', '1,4,2', 2, '(1, 3) leaves the queue with **0**.', '(1, 3) is not marked'],
  ['ladder', 'dijkstra', '1,4,2', 2, '(1, 1) leaves with 0 and **1**.', '1 is bold, and not the step’s own'],
] as const) {
  test(`the check finds that ${fault}`, () => {
    const workspace = emptyWorkspace();
    workspace.openGrid(() => Grid.unpack(grid), { kind: 'own' }, { problem, methods: [method] });
    const step = workspace.session.lanes[0].run.stepAt(position);
    expect(disagreements(sentence, step, sightOf(workspace, step, position, [sentence]))).toContain(fault);
  });
}
