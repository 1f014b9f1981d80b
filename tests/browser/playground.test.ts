// The playground's main path. Python takes seconds to start, so the rest is in thorough/.
import { test } from './site';
import { expect, playground } from './workbench';

test('a solution runs, draws its table and passes Check', async ({ page }) => {
  const { figure, press, verdict } = await playground(page, 'en/playground/#problem=house-robber');
  await press('solution');
  await press('run');
  await expect(figure.answer).toHaveAttribute('data-value', '26');
  await press('check');
  await expect(verdict).toHaveAttribute('data-value', 'pass');
});
