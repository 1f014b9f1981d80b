import { readdirSync, readFileSync } from 'node:fs';
import { greatest, median } from 'd3';

/** From the press of Check to its verdict, on a page that has checked nothing yet. */
async function checking(open, id) {
  const page = await open(`site/en/${id}/#activity-Derive`);
  await page.getByTestId('editor').getByRole('textbox').press('ControlOrMeta+a');
  await page.keyboard.insertText(readFileSync(`content/${id}/recurrence.dp`, 'utf8'));
  await page.getByTestId('write').getByTestId('answer').waitFor();
  const { time, value } = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector('[data-action="check"]').click();
    const verdict = () => document.querySelector('[data-testid="verdict"]');
    while (!verdict()) await new Promise((go) => setTimeout(go));
    return { time: performance.now() - start, value: verdict().dataset.value };
  });
  await page.close();
  if (value !== 'pass') throw new Error(`The recurrence of ${id} did not pass: ${value}`);
  return { id, time };
}

export async function writing(open, report) {
  const runs = [];
  for (const id of readdirSync('content')) runs.push(await checking(open, id));
  const slowest = greatest(runs, ({ time }) => time);
  const usual = median(runs, ({ time }) => time);
  report.value(`Writing: checking a right recurrence, median of ${runs.length}`, usual, 'ms', 1000);
  report.value(`Writing: the slowest check, ${slowest.id}`, slowest.time, 'ms', 1000);
}
