// The site ships its Latin and maths fonts, and takes all other characters from the system. Tests
// draw those as plain boxes instead, so that a layout measures the same on every machine.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import svg2ttf from 'svg2ttf';

const EM = 1000;
/** These are about half as wide as a Chinese character. Every other sign gets a whole one's room. */
const NARROW = /[‘’“”₀-₉]/;

/** A font, in base64, with a box for each character in the site's text. */
export function boxFont(): string {
  const texts = ['content', 'src'].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => /\.(md|json|ts|svelte|css)$/.test(path))
      // An endpoint's folder is named after the file that it writes.
      .filter((path) => statSync(`${folder}/${path}`).isFile())
      .map((path) => readFileSync(`${folder}/${path}`, 'utf8')),
  );
  const glyphs = [...new Set(texts.join('').match(/[^\0-~\p{Cf}\p{M}]/gu))].map((character) => {
    const width = NARROW.test(character) ? EM / 2 : EM;
    const box = `M100 0H${width - 100}V700H100Z`;
    return `<glyph unicode="&#${character.codePointAt(0)};" horiz-adv-x="${width}" d="${box}"/>`;
  });
  const face = `<font-face font-family="Boxes" units-per-em="${EM}" ascent="880" descent="-120"/>`;
  const font = `<svg><font horiz-adv-x="${EM}">${face}${glyphs.join('')}</font></svg>`;
  return Buffer.from(svg2ttf(font, {}).buffer).toString('base64');
}

/** Runs in every page. Hinting differs from one Chromium build to another, so it is off too. */
export function useBoxFont(font: string): void {
  const bytes = Uint8Array.from(atob(font), (character) => character.charCodeAt(0));
  document.fonts.add(new FontFace('Boxes', bytes));
  const style = new CSSStyleSheet();
  style.replaceSync(`
    :root { --sans: Inter, Boxes !important; --mono: 'JetBrains Mono', Boxes !important }
    * { text-rendering: geometricPrecision }`);
  document.adoptedStyleSheets.push(style);
}
