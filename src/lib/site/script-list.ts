import { writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Where the browser's build leaves the list of its scripts, for the pages that are built next. */
export const SCRIPT_LIST = '.svelte-kit/scripts.json';

/** One built script. */
export interface Script {
  /** The source files in it. */
  modules: string[];
  /** The scripts and stylesheets that it needs before it can run. */
  imports: string[];
  styles: string[];
}

/** Lists the built scripts, so that a page's HTML can name all that it needs at once. */
export function scriptList(): Plugin {
  return {
    name: 'script-list',
    writeBundle(_, bundle) {
      if (this.environment.config.build.ssr) return;
      const scripts: Record<string, Script> = {};
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        const styles = [...(file.viteMetadata?.importedCss ?? [])];
        scripts[file.fileName] = { modules: file.moduleIds, imports: file.imports, styles };
      }
      writeFileSync(SCRIPT_LIST, JSON.stringify(scripts));
    },
  };
}
