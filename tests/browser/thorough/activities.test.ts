import { activityIn, expect, test, violations } from '../site';

const press = (root, name) => root.getByRole('button', { name, exact: true }).click();
const litIn = (root) => root.locator('[aria-current="step"]');

test('a walk back lights the lines of its move, in the language chosen', async ({ page }) => {
  await page.goto('en/house-robber/');
  const walk = await activityIn(page, 'Walk');
  await expect(litIn(walk)).toHaveText(['houses, i = [], n']);
  await walk.locator('button.primary').last().click();
  await expect(litIn(walk)).toHaveText(['else:', 'houses.append(i)', 'i -= 2']);
  await press(walk, 'Java');
  await expect(litIn(walk)).toContainText(['houses.add(i);']);

  await page.goto('en/house-robber/embed/#at=activity-Walk&walk.move=1');
  await expect(litIn(await activityIn(page, 'Walk'))).toContainText(['houses.add(i);']);
});

test('a challenge shows its memoized listing once the solution is open', async ({ page }) => {
  await page.goto('zh-hant/rod-cutting/');
  await expect(page.locator('[data-activity="Memoized"]')).toBeHidden();
  await page.locator('details.solution > summary').click();
  const code = await activityIn(page, 'Memoized');
  await expect(code).toContainText('def rodCutting(self, prices: list[int]) -> int:');
  await press(code, 'C++');
  await expect(code).toContainText('int rodCutting(vector<int>& prices)');
  expect(await violations(page)).toEqual([]);
});

for (const [id, name, note, moves, undone] of [
  ['edit-distance', 'Rewrite', 'rewrite.edits', 'dr', 'd'],
  ['minimum-path-sum', 'Cross', 'cross.steps', 'rd', 'r'],
  ['matrix-chain', 'Multiply', 'multiply.order', '1,3', '1'],
  ['predict-the-winner', 'Game', 'game.picks', 'lr', 'l'],
]) {
  test(`${name} takes back one move, and then all`, async ({ page }) => {
    const noted = () => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(note);
    await page.goto(`en/${id}/#at=activity-${name}&${note}=${moves}`);
    const puzzle = await activityIn(page, name);
    await press(puzzle, 'Undo');
    await expect.poll(noted).toBe(undone);
    await press(puzzle, 'Start again');
    await expect.poll(noted).toBeNull();
  });
}

test('starting a puzzle again clears the picks and hides the best way', async ({ page }) => {
  await page.goto('en/house-robber/');
  const puzzle = await activityIn(page, 'Rob');
  const picked = puzzle.locator('.door[aria-pressed="true"]');
  await puzzle.locator('.door').first().click();
  await press(puzzle, 'Show the best plan');
  await expect(picked).toHaveCount(1);
  await expect(puzzle).toContainText('5 + 8 + 6 + 7 = 26');
  await press(puzzle, 'Start again');
  await expect(picked).toHaveCount(0);
  await expect(puzzle).not.toContainText('= 26');
});

test('a practice problem shows its loops first, then its memo, also in an embed and on paper', async ({
  page,
}) => {
  await page.goto('en/house-robber-ii/embed/#at=activity-Programs');
  const code = await activityIn(page, 'Programs');
  await expect(code).toContainText('for i in range(s, n + 1):');
  await press(code, 'Memoized');
  await press(code, 'Java');
  await expect(code).toContainText('memo.containsKey(key)');
  expect(await violations(page)).toEqual([]);

  await page.emulateMedia({ media: 'print' });
  await expect(code.getByRole('button')).toHaveCount(0);
  await expect(code.getByRole('paragraph')).toHaveText('Memoized');
});
