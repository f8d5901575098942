// The growth chart's seconds.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { worstGrid } from '../../pkg/floodline.js';
import { problems } from '../../src/engine/index.ts';
import TIMINGS from '../../src/features/insight/growth/timings.json';

test('the timings were taken on the grids that the chart counts', () => {
  for (const { problem, methods: timed } of TIMINGS) {
    const { judgeCells, methods } = problems().find(({ id }) => id === problem);
    const hashOf = (method: string) =>
      createHash('sha256')
        .update(worstGrid(problem, method, Math.floor(Math.sqrt(judgeCells))).write(problem, 'judge'))
        .digest('hex');
    for (const { method, inputHash } of timed) {
      expect(methods.find(({ id }) => id === method).kind).not.toBe('wrong');
      expect(hashOf(method).slice(0, 12), 'Run `npm run bench -- languages`.').toBe(inputHash);
    }
  }
});
