import { readdirSync } from 'node:fs';
import { scriptWeight } from '../weight.js';
import { expect, test, thoroughUnless } from './site';

// Traditional Chinese is the heaviest edition, and Target Sum the heaviest lesson.
for (const link of [
  ...readdirSync('content').map((id) => `zh-hant/${id}/#method=table`),
  ...['en', 'zh-hans', 'zh-hant'].map((locale) => `${locale}/target-sum/#method=sweep`),
]) {
  test(
    `${link} loads at most 100 kB of gzipped JavaScript`,
    thoroughUnless(link.startsWith('zh-hant/target-sum')),
    async ({ page }) => {
      expect(await scriptWeight(page, `${link}&step=3`)).toBeLessThanOrEqual(100_000);
    },
  );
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
