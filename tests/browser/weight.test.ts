import { scriptWeight } from '../weight.js';
import { expect, test } from './site';

for (const locale of ['en', 'zh-hans', 'zh-hant']) {
  for (const link of [
    'predict-the-winner/#method=table',
    'target-sum/#method=sweep',
    'target-sum/#method=table',
  ]) {
    test(`${locale}/${link} loads at most 100 kB of gzipped JavaScript`, async ({ page }) => {
      expect(await scriptWeight(page, `${locale}/${link}&step=7`)).toBeLessThanOrEqual(100_000);
    });
  }
}
