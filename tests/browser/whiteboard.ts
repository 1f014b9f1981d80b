import { EXAMPLES } from '../../src/lib/whiteboard/examples';
import { expect, figureIn } from './site';

export { EXAMPLES };

export const linkTo = (text, keys = '', path = 'en/whiteboard') =>
  `${path}/#${keys && `${keys}&`}text=${encodeURIComponent(text)}`;

/** The whiteboard, through its test hooks. Without a link, it is the page that is open. */
export async function boardAt(page, link) {
  if (link) await page.goto(link);
  const editor = page.getByTestId('editor').getByRole('textbox');
  await expect(editor).toBeVisible();
  return {
    editor,
    table: figureIn(page, 'table'),
    alert: page.getByRole('alert'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    async write(text) {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
  };
}
