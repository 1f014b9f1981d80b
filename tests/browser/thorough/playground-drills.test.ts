// Practice problems in the playground.
import { test } from '../site';
import { expect, playground } from '../workbench';

const ODD_ONLY = `def longestPalindrome(s):
    best = ""
    for centre in range(len(s)):
        for j in [centre]:
            i = centre
            while i >= 0 and j < len(s) and s[i] == s[j]:
                i, j = i - 1, j + 1
            best = max(s[i + 1 : j], best, key=len)
    return best`;

test('a practice problem leads from its page to a verdict', async ({ page }) => {
  await page.goto('en/longest-palindromic-substring/');
  await page.getByRole('link', { name: 'write a program in the playground' }).click();
  await page.waitForURL(/playground/);
  const { editor, press, run, verdict } = await playground(page, page.url());
  await expect(editor).toContainText('def longestPalindrome(self, s: str) -> str:');
  await expect(page.getByTestId('statement').getByRole('link')).toHaveAttribute(
    'href',
    /en\/longest-palindromic-substring\/$/,
  );

  await press('solution');
  await expect(editor).toContainText('dp[');
  await press('run');
  await expect(page.getByText("Your code returned 'anana'")).toBeVisible();
  await page.getByTestId('meaning').selectOption({ index: 1 });
  await expect(page.getByTestId('comparison')).toContainText('palindrome in s[i:j+1]');
  await expect(page.getByTestId('comparison')).toHaveAttribute('data-value', '0');

  await run(ODD_ONLY, 'check');
  await expect(verdict).toContainText(`longestPalindrome("aa") gives 'a', and should give "aa"`);
  await run('const longestPalindrome = (s) => s;', 'check');
  await expect(verdict).toContainText('One of the 2 right answers is');
  await run(ODD_ONLY.replace('[centre]', '[centre, centre + 1]'), 'check');
  await expect(verdict).toHaveAttribute('data-value', 'pass', { timeout: 90_000 });
});

test('code whose function fits several problems is offered each of them', async ({ page }) => {
  const { editor } = await playground(page, 'en/playground/#problem=coin-change');
  await editor.fill('def rob(nums): return 0');
  const offers = page.getByTestId('misplaced').getByRole('button');
  await expect(offers).toHaveText(['House Robber', 'House Robber II', 'No, stay here']);
  await offers.nth(1).click();
  await expect(page.getByRole('combobox', { name: 'Problem' })).toHaveValue('house-robber-ii');
  await expect(editor).toContainText('return 0');
});
