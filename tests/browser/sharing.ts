import { readFileSync } from 'node:fs';
import { open } from './site';

export async function share(page, link, label = 'Share') {
  const figure = await open(page, link);
  await figure.button(label).click();
  const dialog = page.getByRole('dialog');
  const press = (name) => dialog.getByRole('button', { name, exact: true }).click();
  return {
    dialog,
    press,
    async copy(name) {
      await press(name);
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
      return readFileSync(await file.path());
    },
  };
}

export const pagesIn = (pdf) => String(pdf).match(/\/Type \/Page\b/g).length;

/** Presses a button that prints, and leaves the page as the printer would get it. */
export async function printWith(page, button) {
  await page.evaluate(() =>
    Object.assign(window, { printed: false, print: () => (window.printed = true) }),
  );
  await button.click();
  await page.waitForFunction(() => window.printed);
}
