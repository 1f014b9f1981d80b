import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** In the site although no module names them: the fonts, and what d3-array has built in. */
const COPIED = [
  '@fontsource-variable/inter',
  '@fontsource-variable/jetbrains-mono',
  '@fontsource/stix-two-math',
  'internmap',
];

function notice(name: string): string {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is in the built site, but has no licence file to ship`);
  return `${name} ${version} (${license})\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
}

/** Writes licenses.txt: our licence, then that of each package that the site carries. */
export function licenceNotices(): Plugin {
  return {
    name: 'licence-notices',
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : [],
      );
      const names = modules.flatMap(
        (id) => /node_modules\/((?:@[^/]+\/)?[^/]+)\//.exec(id)?.[1] ?? [],
      );
      // The server's bundle only renders pages at build time, and is not shipped.
      if (this.environment.config.build.ssr) return;
      // Pyodide's package has no licence file, so its notice is kept in licenses/.
      const packaged = names.filter((name) => name !== 'pyodide');
      const notices = [...new Set([...packaged, ...COPIED])].sort().map(notice);
      const source = [
        `Cell by Cell\n\n${readFileSync('LICENSE', 'utf8')}`,
        ...notices,
        readFileSync('licenses/pyodide.txt', 'utf8'),
      ].join(`\n${'='.repeat(72)}\n`);
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
    },
  };
}
