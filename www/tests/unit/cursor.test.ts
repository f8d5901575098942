// The cursor that exports work on.
import { expect, test } from 'vitest';
import { Grid } from '../../src/engine/index.ts';
import { withCursor } from '../../src/model/cursor.ts';
import { sentenceFor } from '../../src/model/narration.ts';
import { emptyWorkspace } from './workspaces.ts';

test('a cursor neither moves nor follows the screen, outlasts its session, and is freed', async () => {
  const workspace = emptyWorkspace();
  const sentenceIn = ({ session }: typeof workspace) => {
    const { step, taken } = session.lanes[0].run.moment();
    return sentenceFor(session, session.lanes[0], step, taken);
  };
  workspace.openExample('distances', 0, []);
  while (workspace.session.work(10));
  const sentences = Array.from({ length: workspace.session.reach + 1 }, (_, step) => {
    workspace.player.seek(step);
    return sentenceIn(workspace);
  });
  workspace.player.seek(3);

  const lent = await withCursor(workspace, async (cursor) => {
    const sentenceAt = (step: number) => {
      while (!cursor.approach(step));
      return sentenceIn(cursor.workspace);
    };
    expect(sentenceAt(7)).toBe(sentences[7]);
    expect(sentenceIn(workspace)).toBe(sentences[3]);
    workspace.player.seek(1);
    expect(sentenceIn(cursor.workspace)).toBe(sentences[7]);
    workspace.openGrid(() => Grid.unpack('1,78'), { kind: 'own' }, { problem: 'ladder' });
    expect(sentences.map((_, step) => sentenceAt(step))).toEqual(sentences);
    return cursor.workspace.session;
  });
  expect(() => lent.lanes[0].run.moment()).toThrow('has been freed');
  expect(workspace.session.answer.value).toBe('77');
});

test('a cursor starts with all that its session has indexed, and indexes the rest on its own', async () => {
  const workspace = emptyWorkspace();
  const make = () => Grid.generate('ladder', 'hills', 500, 500, 1);
  workspace.openGrid(make, { kind: 'own' }, { problem: 'ladder', methods: ['bisect'] });
  const [lane] = workspace.session.lanes;
  while (lane.indexed.value < 500_000) lane.index(1);
  expect(lane.ending.value).toBeUndefined();

  await withCursor(workspace, async (cursor) => {
    const { session } = cursor.workspace;
    expect(session.reach).toBeGreaterThanOrEqual(lane.indexed.value);
    while (session.work(100));
    while (workspace.session.work(100));
    expect(session.total).toBe(workspace.session.total);
    for (const step of [session.reach, 400_000, session.reach >> 1, 1]) {
      while (!cursor.approach(step));
      workspace.player.seek(step);
      expect(session.lanes[0].run.moment()).toEqual(lane.run.moment());
      expect(session.lanes[0].run.frontier()).toEqual(lane.run.frontier());
    }
  });
});
