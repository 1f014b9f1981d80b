import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';
import { grammarParser } from './grammar.ts';

const loaded = new Map<string, Promise<unknown>>();

/** Imports a file of the project into a build plugin. Only Vite can load the notation's grammar. */
export function importForBuild<Module>(path: string): Promise<Module> {
  if (!loaded.has(path)) {
    const imported = runnerImport(path, { plugins: [grammarParser()] }).then(
      ({ module }) => module,
    );
    loaded.set(path, imported);
  }
  return loaded.get(path) as Promise<Module>;
}

/** Lets code import a problem's `.dp` files. See src/modules.d.ts for what they export. */
export function problemTexts(): Plugin {
  return {
    name: 'problem-texts',
    enforce: 'pre',
    async load(id) {
      const [path, query] = id.split('?');
      if (!path.endsWith('.dp') || query === 'raw') return undefined;
      const read = (file: string): string => {
        this.addWatchFile(file);
        return readFileSync(file, 'utf8');
      };
      const { recurrenceModule, slipsModule, textModule } = await importForBuild<
        typeof import('./modules')
      >('./src/lib/notation/precompile/modules.ts');

      if (query === 'text') return textModule(read(path));
      if (basename(path) !== 'slips.dp') return recurrenceModule(read(path));
      return slipsModule(read(path), read(join(dirname(path), 'recurrence.dp')));
    },
  };
}
