import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const FONTS = ['inter', 'jetbrains-mono'];

/** Latin letters, punctuation and signs. A font keeps those of them that it has. */
const CHARACTERS = String.fromCodePoint(...Array(0x2300).keys());

/** The site sets no lighter or heavier text, and no ligatures. */
const KEPT = {
  targetFormat: 'woff2',
  variationAxes: { wght: { min: 400, max: 700 } },
  keepFeatures: ['kern', 'mark', 'tnum'],
} as const;

/** Cuts the fonts for text and code down to the weights and features that the site uses. */
export function textFonts(): Plugin {
  return {
    name: 'text-fonts',
    async buildStart() {
      mkdirSync('.svelte-kit', { recursive: true });
      for (const name of FONTS) {
        const whole = `node_modules/@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`;
        const font = await subsetFont(readFileSync(whole), CHARACTERS, KEPT);
        writeFileSync(`.svelte-kit/${name}.woff2`, font);
      }
    },
  };
}
