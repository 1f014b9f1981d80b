import { range } from 'd3';
import { expect, test } from 'vitest';
import { recordFigure, sceneAt } from '$lib/figure/recorded';
import { plain } from '$lib/i18n/translate';
import { problem } from '$lib/problems/repeated-subarray/problem';
import { atOnce } from '$lib/trace/slices';
import { answer } from './brute-force/repeated-subarray';
import { slipsOf, translatorFor } from './lessons';

const slips = await slipsOf('repeated-subarray');

test.each([
  ['copy-lesson', problem.defaults, 3, 4],
  ['copy-lesson', { nums1: [1, 0, 2], nums2: [1, 2] }, 1, 2],
  ['keep-diagonal', { nums1: [1, 0, 2], nums2: [1, 3, 2] }, 1, 2],
  ['last-cell', { nums1: [1, 2], nums2: [1] }, 1, 0],
])('%s on %j gives what the page says', (id, input, right, wrong) => {
  expect([answer(input), slips.result(id, input)]).toEqual([right, wrong]);
});

test('the answer is found among a million cells', async () => {
  const input = { nums1: range(1000), nums2: range(1000).map((k) => (k + 300) % 1000) };
  const spec = problem.figures.table;
  const recorded = atOnce(recordFigure(spec, input));
  const t = await translatorFor('en', 'repeated-subarray');
  const scene = sceneAt(recorded, recorded.trace.length, input, t);
  expect(plain(spec.verdict(scene))).toMatch(/700.*998, 999.*dp\[1000\]\[700\]/);
});
