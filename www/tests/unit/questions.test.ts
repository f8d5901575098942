// Predict's questions, and the words that they are put in.

import { expect, test } from 'vitest';
import type { Question } from '../../pkg/floodline.js';
import { Grid, problems } from '../../src/engine/index.ts';
import { chooseQuestion } from '../../src/quiz/questions.ts';
import { wordQuestion } from '../../src/quiz/wording.ts';
import { runOf } from '../oracle.ts';
import { gridMethods, gridsOfLongNumbers, workspacesFor } from './workspaces.ts';

const WALLS = '0,1,0,0,0/0,1,0,1,0/0,0,0,1,1/1,1,1,1,0';

test('every correct method gets a full round of mixed questions on a small grid', () => {
  for (const { id, methods } of problems()) {
    for (const { id: method } of methods.filter(({ kind }) => kind === 'correct')) {
      for (const round of [0, 1]) {
        const run = runOf(
          id,
          method,
          Grid.generate(id, { downhill: 'slope', islands: 'hills' }[id] ?? 'noise', 7, 9, 1).pack(),
        );
        const all: Question[] = [];
        const next = () => chooseQuestion(run, run.ending().total, all, { count: 10, nth: round });
        for (let question = next(); question; question = next()) all.push(question);
        const flavours = new Set(all.map(({ ask }) => (ask.kind === 'merge' ? ask.answer : ask.kind)));
        const name = `${id} ${method}: ${all.map(({ ask, position }) => `${ask.kind}@${position}`)}`;
        // The last part of this `bfs` run has nothing to ask.
        expect.soft(all.length, name).toBeGreaterThanOrEqual(method === 'bfs' ? 7 : 8);
        expect.soft(all.length, name).toBeLessThanOrEqual(10);
        // These have only one kind of question.
        const hasOneKind = method === 'memo' || (method === 'bfs' && id === 'islands');
        if (!hasOneKind) expect.soft(flavours.size, name).toBeGreaterThan(1);
      }
    }
  }
});

test('numbers too long for their cells are written out, for every correct method on grids', () => {
  const reveals = new Set<string>();
  for (const { problem, method } of gridMethods.filter(({ kind }) => kind === 'correct')) {
    for (const { session } of workspacesFor(problem, method, gridsOfLongNumbers(problem))) {
      const [[lane], all] = [session.lanes, [] as Question[]];
      const next = () => chooseQuestion(lane.run, lane.ending.value.total, all, { count: 10, nth: 0 });
      for (let question = next(); question; question = next()) {
        all.push(question);
        lane.run.seek(question.position);
        const [{ ask }, { givens, offered }] = [question, wordQuestion(session, lane, question)];
        const name = `${problem} ${method} at ${question.position}`;
        const isLong = (number: unknown) => String(number ?? '').length > 3;
        for (const { cell, note } of offered) if (isLong(lane.run.cell(cell).label)) expect(note(), name).toMatch(/\d/);
        if (ask.kind !== 'value') continue;
        const step = lane.run.stepAt(question.reveal);
        const views = [ask.from, ask.cell].map((cell) => lane.run.cell(cell));
        const needed = views.flatMap(({ label, height }) => (step.kind === 'relax' ? [label, height] : [label]));
        for (const number of needed.filter(isLong)) expect(givens?.(), name).toContain(String(number));
        if (!givens) continue;
        reveals.add(step.kind);
        const stated = [...givens().matchAll(/\*\*(\d+)\*\*/g)].map(([, number]) => BigInt(number));
        // These answers are the plain sum of the two.
        if (step.kind === 'union' || problem === 'downhill')
          expect(
            stated.reduce((a, b) => a + b),
            name,
          ).toBe(BigInt(ask.answer));
      }
    }
  }
  expect([...reveals]).toEqual(expect.arrayContaining(['pass', 'relax', 'return', 'union']));
});

test('the islands of a long list can be counted from what the page says', () => {
  const grid = Grid.generate('new-land', 'noise', 14, 14, 1);
  let bridges = 0;
  for (const { session } of workspacesFor('new-land', 'union-find', [grid])) {
    const [lane] = session.lanes;
    lane.run.seek(0);
    for (let question = lane.run.nextQuestion(0); question; question = lane.run.nextQuestion(0)) {
      if (question.ask.kind === 'islands') {
        const said = wordQuestion(session, lane, question).givens();
        const [before, roots] = [Number(/\d+/.exec(said)), new Set(said.match(/\(\d+, \d+\)/g))];
        // With no roots named, the cell is a repeat, or has at most one neighbour on land.
        if (roots.size > 0) expect(before + 1 - roots.size, said).toBe(question.ask.answer);
        else expect([before, before + 1], said).toContain(question.ask.answer);
        bridges += Number(roots.size > 1);
      }
      lane.run.seek(question.position + 1);
    }
  }
  expect(bridges).toBeGreaterThan(5);
});

test('where there are layers, a question about a value names the layer of each cell', () => {
  const layers = new Set<number>();
  for (const { session } of workspacesFor('break-walls', 'bfs', [Grid.unpack(WALLS)])) {
    const [lane] = session.lanes;
    lane.run.seek(0);
    for (let question = lane.run.nextQuestion(0); question; question = lane.run.nextQuestion(0)) {
      if (question.ask.kind === 'value') {
        const [{ ask, givens, reason }, { layer }] = [
          wordQuestion(session, lane, question),
          lane.run.stepAt(question.reveal),
        ];
        for (const text of [ask(), givens(), reason(undefined)])
          expect(new Set(text.match(/(?<=\d\))( in layer \d+)?/g)), text).toEqual(new Set([` in layer ${layer}`]));
        layers.add(layer);
      }
      lane.run.seek(question.position + 1);
    }
  }
  expect(layers.size).toBe(2);
});
