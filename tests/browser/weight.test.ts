import { scriptWeight } from '../weight.js';
import { expect, test } from './site';

for (const locale of ['en', 'zh-hans', 'zh-hant']) {
  for (const link of [
    'predict-the-winner/#method=table',
    'target-sum/#method=sweep',
    'target-sum/#method=table',
    ...['coin-change', 'edit-distance', 'matrix-chain'].map((id) => `${id}/#method=table`),
  ]) {
    test(`${locale}/${link} loads at most 100 kB of gzipped JavaScript`, async ({ page }) => {
      expect(await scriptWeight(page, `${locale}/${link}&step=7`)).toBeLessThanOrEqual(100_000);
    });
  }
}

for (const [link, ready] of [
  ['target-sum/#method=table&step=7', '[data-cell]'],
  ['playground/#problem=target-sum', '[data-testid="editor"]'],
]) {
  test(`no script of ${link} lists or holds another lesson`, async ({ page }) => {
    const scripts = [];
    page.on('response', (response) => {
      if (response.url().includes('/_app/') && response.url().endsWith('.js'))
        scripts.push(response.text());
    });
    await page.goto(`en/${link}`);
    await page.locator(ready).first().waitFor();
    const text = (await Promise.all(scripts)).join();
    expect(text).toContain('findTargetSumWays');
    expect(text.match(/matrix-chain|matrixChain|predictTheWinner/)).toBeNull();
  });
}
