import { readdirSync } from 'node:fs';
import type { Plugin } from 'vite';

const INDEX = 'virtual:lesson-files';
const FOLDER = '_app/immutable/lessons';

/**
 * Provides `filesOf(lesson)`. One `import.meta.glob` over all lessons would put a line for each of
 * their files in every page. Here each lesson's list is a script of its own, found by its name.
 */
export function lessonFiles(): Plugin {
  const ids = readdirSync('src/lib/problems');
  // These names must be known beforehand, so they cannot hold a hash of the contents.
  const stamp = Date.now().toString(36);
  let isForBrowsers = false;

  return {
    name: 'lesson-files',
    configResolved({ command, build }) {
      isForBrowsers = command === 'build' && !build.ssr;
    },
    buildStart() {
      for (const id of isForBrowsers ? ids : []) {
        const fileName = `${FOLDER}/${id}.${stamp}.js`;
        this.emitFile({
          type: 'chunk',
          id: `${INDEX}/${id}`,
          fileName,
          preserveSignature: 'strict',
        });
      }
    },
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return undefined;
      const [, lesson] = id.split('/');
      if (lesson) return listOf(lesson);
      const imports = ids.map((each) => `'${each}': () => import('${INDEX}/${each}')`);
      const list = isForBrowsers
        ? `import(/* @vite-ignore */ '../lessons/' + id + '.${stamp}.js')`
        : `({ ${imports} })[id]()`;
      return `export const filesOf = async (id) => (await ${list}).default;`;
    },
  };
}

function listOf(lesson: string): string {
  return `export default {
    ...import.meta.glob(['./problem.ts', './judge.ts', './activities/*'], { base: '/src/lib/problems/${lesson}' }),
    ...import.meta.glob(['./*.md', './messages/*/*'], { base: '/content/${lesson}' }),
    ...import.meta.glob('./listings/*.py', { base: '/content/${lesson}', query: '?raw' }),
  };`;
}
