import type { Page } from '@playwright/test';
import { expect as soon, figureIn } from './site';

// Python takes seconds to start.
export const expect = soon.configure({ timeout: 45_000 });

/** Opens the playground, and gives its parts through their test hooks. */
export async function playground(page: Page, link: string = 'en/playground/') {
  await page.goto(link);
  const editor = page.getByTestId('editor').getByRole('textbox');
  const press = (action: string) => page.locator(`[data-action="${action}"]`).click();
  return {
    editor,
    press,
    figure: figureIn(page, 'yours'),
    verdict: page.getByTestId('verdict'),
    call: page.getByLabel('Call to run'),
    markedLine: editor.locator('[aria-current="step"]'),
    output: page.getByRole('group', { name: 'What your code printed' }),
    ready: page.getByText('Python is ready'),
    async run(code: string, action: string = 'run') {
      await editor.fill(code);
      await press(action);
    },
  };
}

export const OTHER = 'en/playground/#problem=other';

export const solution = (body: string): string => `def predictTheWinner(nums):\n    ${body}`;
