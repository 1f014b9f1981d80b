// The playground at its stated limits: the longest that the page does not answer.
const PROGRAMS = {
  'a row of 990,000 cells': 't = [0] * 990_000\n    for i in range(1, len(t)): t[i] = t[i - 1] + 1',
  'a grid past the recording’s limit':
    't = [[1] * 1000 for _ in range(1000)]\n    for i in range(1, 1000):\n        for j in range(1, 1000): t[i][j] = (t[i - 1][j] + t[i][j - 1]) % 997',
  'a dict of 600,000 keys':
    't = {0: 0}\n    for i in range(1, 600_000): t[7 * i] = t[7 * i - 7] + 1',
  'a dict of 300,000 texts': 't = {}\n    for i in range(300_000): t[f"k{i}"] = i / 2',
  '1,000 rows that take turns':
    't = [1] * 400\n    for _ in range(1000): t = [(a + b) % 997 for a, b in zip(t, [0] + t)]',
  'a cache 100,000 calls deep':
    'sys.setrecursionlimit(10 ** 6)\n    g = cache(lambda n: n and g(n - 1) + 1)\n    return g(100_000)',
  'a tree of 240,000 calls':
    'def g(n): return n if n < 2 else g(n - 1) + g(n - 2)\n    return g(25)',
  '20,000 printed lines': 't = [0]\n    t[0] = 1\n    for i in range(20_000): print()',
};

export async function playground(open, report) {
  const page = await open('site/en/playground/#problem=other');
  await page.getByText('Python is ready').waitFor();
  await page.locator('[name="call"]').fill('f()');
  await page.evaluate(() => {
    let last = performance.now();
    setInterval(() => {
      window.longest = Math.max(window.longest ?? 0, performance.now() - last);
      last = performance.now();
    });
  });

  for (const [name, body] of Object.entries(PROGRAMS)) {
    await page.getByTestId('editor').getByRole('textbox').fill(`def f():\n    ${body}`);
    await page.getByText('Python is ready').waitFor();
    await page.evaluate(() => (window.longest = 0));
    await page.locator('[data-action="run"]').click();
    await page.locator('svg.drawing').first().waitFor({ timeout: 60_000 });
    const range = page.locator('input[type="range"]');
    await range.fill(String(Math.floor((await range.getAttribute('max')) / 2)));
    await page.locator('[data-action="next"]').click();
    await page.waitForTimeout(300);
    report.value(
      `Playground, ${name}: longest pause`,
      await page.evaluate(() => window.longest),
      'ms',
      200,
    );
  }
  await page.close();
}
