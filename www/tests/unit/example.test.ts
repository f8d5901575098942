// The front page's program. `npm run test:unit -- example -u` records it again.
import { loadPyodide } from 'pyodide';
import { expect, test } from 'vitest';
import { likeness, practiceGrids, runToWatch, withLifetime } from '../../src/engine/index.ts';
import { exampleRecord, JUDGE } from '../../src/features/own-code/example/example.ts';
import input from '../../src/features/own-code/example/maze.in?raw';
import source from '../../src/features/own-code/example/maze.py?raw';
import { writeRecord } from '../../src/features/own-code/kept-record.ts';
import { drivers } from '../../src/features/own-code/sandbox/bundled.js';

const RECORDER = `
import json, sys
sys.path.insert(0, "/")
from harness import Harness
harness = Harness(lambda *_: None, lambda: None)
lambda request: (json.dumps(harness.run(*json.loads(request))), harness.recorded_numbers())
`;

test('its record is what the page’s Python records', async () => {
  const python = await loadPyodide();
  for (const [name, text] of Object.entries(drivers)) python.FS.writeFile(`/${name}`, text);
  const recorder = python.runPython(RECORDER);
  const record = (text: string) => {
    const [json, bytes] = recorder(JSON.stringify([source, runToWatch(source, text, 60).trial])).toJs();
    return { execution: { ...JSON.parse(json), seconds: 0 }, numbers: new Int32Array(bytes.buffer) };
  };
  const rightRuns = practiceGrids(JUDGE).flatMap((grid) => {
    const run = { input: grid.writeFor(JUDGE), recorded: record(grid.writeFor(JUDGE)) };
    return run.recorded.execution.output.trim() === likeness(JUDGE, grid, '').expected.trim() ? [run] : [];
  });
  // Two are enough to tell what its table means.
  const json = writeRecord({ recorded: record(input), practice: rightRuns.slice(0, 2) });
  await expect(`${json}\n`).toMatchFileSnapshot('../../src/features/own-code/example/maze.record');
});

test('its first wrong value is marked, with the true distance', () =>
  withLifetime(async (lifetime) => {
    expect(exampleRecord(lifetime).overview.firstWrong).toMatchObject({ place: '(2, 2)', value: 11, truth: 9 });
  }));
