// How many programs with one bug get a repair on the page, within its limit on time.
import { readdirSync, readFileSync } from 'node:fs';
import { median } from 'd3';

const FOLDER = 'tests/unit/playground/one-bug';

export async function repair(open, report) {
  const page = await open('site/en/playground/');
  const editor = page.getByTestId('editor').getByRole('textbox');
  const ended = page.locator('[data-testid="repairs"]:not([data-value="searching"])');
  const first = page.getByTestId('repair');
  const waits = [];
  let count = 0;

  for (const file of readdirSync(FOLDER)) {
    await page.getByRole('combobox', { name: 'Problem' }).selectOption(file.replace('.py', ''));
    for (const source of readFileSync(`${FOLDER}/${file}`, 'utf8').split(/^(?=# --- )/m)) {
      await editor.fill(source);
      await page.locator('[data-action="check"]').click();
      await page.getByTestId('verdict').waitFor({ timeout: 60_000 });
      const began = performance.now();
      await first.or(ended).first().waitFor();
      if (await first.isVisible()) waits.push(performance.now() - began);
      count++;
    }
  }
  const missed = Math.round((100 * (count - waits.length)) / count);
  report.value(
    `Repair: ${waits.length} of ${count} programs mended; share missed`,
    missed,
    '%',
    30,
  );
  report.value('Repair: median wait after the verdict', median(waits), 'ms');
  await page.close();
}
