import { codeToTokensBase, type ThemeRegistrationRaw } from 'shiki';
import type { Language, Line, Listing, Token } from './listing';

/** `# @choose; left: dp[i + 1][j]` names a line's places, then the code that a role colours. */
const MARK = /\s*(?:#|\/\/) @(.*)$/;

/** Blue and orange mean choices, so syntax gets only two quiet styles, named by false colours. */
const STYLES: Record<string, string> = { '#000001': 'keyword', '#000002': 'comment' };
const THEME: ThemeRegistrationRaw = {
  name: 'quiet',
  settings: [
    { scope: ['keyword.control', 'storage'], settings: { foreground: '#000001' } },
    { scope: 'comment', settings: { foreground: '#000002' } },
  ],
};

/** Reads a solution. It is shown from the first marked line to the last, or whole if it has no marks. */
export async function parseListing(file: string, language: Language): Promise<Listing> {
  const marks = file.split('\n').map((line) => MARK.exec(line)?.[1]);
  const source = file.replace(new RegExp(MARK, 'gm'), '');
  const syntax = await codeToTokensBase(source, { lang: language, theme: THEME });
  const isMarked = marks.some(Boolean);
  const first = isMarked ? marks.findIndex(Boolean) : 0;
  const last = isMarked ? marks.findLastIndex(Boolean) : source.trimEnd().split('\n').length - 1;

  const shown = source.split('\n').slice(first, last + 1);
  const indent = Math.min(...shown.filter(Boolean).map((text) => text.search(/\S/)));
  const lines = shown.map((text, offset): Line => {
    const [places = '', ...roles] = marks[first + offset]?.split('; ') ?? [];
    const styles = syntax[first + offset].flatMap(({ content, color = '' }) =>
      Array<string | undefined>(content.length).fill(STYLES[color]),
    );
    for (const [role, code] of roles.map((mark) => mark.split(': '))) {
      const at = text.indexOf(code);
      if (at < 0) throw new Error(`"${code}" is not in the line that marks it: ${text}`);
      styles.fill(role, at, at + code.length);
    }
    return {
      tokens: runs(text.slice(indent), styles.slice(indent)),
      places: places.split(' ').filter(Boolean),
    };
  });
  // A figure has no room for empty lines.
  return { source, lines: isMarked ? lines.filter((line) => line.tokens.length > 0) : lines };
}

function runs(text: string, styles: (string | undefined)[]): Token[] {
  const tokens: Token[] = [];
  styles.forEach((style, index) => {
    const last = tokens.at(-1);
    if (last && last[1] === style) last[0] += text[index];
    else tokens.push(style ? [text[index], style] : [text[index]]);
  });
  return tokens;
}
