import { codeToHtml } from 'shiki';
import { escapeForSvelte } from './prose.ts';

const THEMES = { light: 'github-light-high-contrast', dark: 'github-dark-default' };

/** A fenced code block, coloured for both themes. */
export async function highlightBlock(code: string, language?: string | null): Promise<string> {
  const html = await codeToHtml(code, {
    lang: language ?? 'text',
    themes: THEMES,
    defaultColor: 'light-dark()',
    tabindex: false,
  });
  return escapeForSvelte(html, /[{}]/g);
}
