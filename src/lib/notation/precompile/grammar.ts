import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildParserFile } from '@lezer/generator';
import type { Plugin } from 'vite';

const CACHE = '.svelte-kit/parsers';
const GENERATOR = 'node_modules/@lezer/generator/package.json';

/**
 * Lets code import a `.grammar` file as its parser. Lezer takes seconds to make one, and the two
 * halves of a build, its plugins and the tests all need it. So it is made once and kept on disk.
 */
export function grammarParser(): Plugin {
  return {
    name: 'grammar-parser',
    load(id) {
      if (!id.endsWith('.grammar')) return undefined;
      this.addWatchFile(id);
      const grammar = readFileSync(id, 'utf8');
      const hash = createHash('sha256').update(grammar).update(readFileSync(GENERATOR));
      const file = `${CACHE}/${hash.digest('hex')}.js`;
      if (!existsSync(file)) {
        const { parser } = buildParserFile(grammar, {
          fileName: id,
          warn: (text) => this.warn(text),
        });
        mkdirSync(CACHE, { recursive: true });
        writeFileSync(file, parser);
      }
      return readFileSync(file, 'utf8');
    },
  };
}
