import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { type Language, languages } from '../listings/listing.ts';
import { parseListing } from '../listings/parse.ts';

const INDEX = 'virtual:lesson-files';
const FOLDER = '_app/immutable/lessons';

/**
 * Provides `filesOf(lesson)`. One `import.meta.glob` over all lessons would put a line for each of
 * their files in every page. Here each lesson's list is a script of its own, found by its name.
 */
export function lessonFiles(): Plugin {
  const drills = readdirSync('drills');
  const ids = [...readdirSync('src/lib/problems'), ...drills];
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
          preserveSignature: 'allow-extension',
        });
      }
    },
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return undefined;
      const [, lesson, language] = id.split('/');
      if (language)
        return listingsOf(lesson, language as Language, (file) => this.addWatchFile(resolve(file)));
      if (lesson) return drills.includes(lesson) ? drillListOf(lesson) : listOf(lesson);
      const imports = ids.map((each) => `'${each}': () => import('${INDEX}/${each}')`);
      const list = isForBrowsers
        ? `import(/* @vite-ignore */ '../lessons/' + id + '.${stamp}.js')`
        : `({ ${imports} })[id]()`;
      return `export const filesOf = async (id) => (await ${list}).default;`;
    },
  };
}

function listOf(lesson: string): string {
  const listings = Object.keys(languages)
    .filter((each) => each !== 'py')
    .map((each) => `'./listings/${each}': () => import('${INDEX}/${lesson}/${each}')`);
  // Every figure needs these two, so they are in the list's own script.
  return `import { problem } from '/src/lib/problems/${lesson}/problem.ts';
  import python from '${INDEX}/${lesson}/py';
  export default {
    './problem.ts': async () => ({ problem }),
    './listings/py': async () => ({ default: python }),
    ...import.meta.glob(['./domain.ts', './judge.ts', './activities/*'], { base: '/src/lib/problems/${lesson}' }),
    ...import.meta.glob(['./*.md', './messages/*/*'], { base: '/content/${lesson}' }),
    ...import.meta.glob('./parts.dp', { base: '/content/${lesson}', query: '?raw' }),
    './recurrence.dp': () => import('/content/${lesson}/recurrence.dp?text'),
    ${listings}
  };`;
}

/** A practice problem has no listings of its own, and its figure is the whiteboard's. */
function drillListOf(id: string): string {
  return `import { problem } from '/drills/${id}/drill.ts';
  import Figure from '/src/lib/page/DrillFigure.svelte';
  export default {
    './problem.ts': async () => ({ problem, Figure }),
    './listings/py': async () => ({ default: {} }),
    './activities/Programs.svelte': () => import('/src/lib/page/DrillPrograms.svelte'),
    ...import.meta.glob(['./*.md', './messages/*'], { base: '/drills/${id}' }),
    './recurrence.dp': () => import('/drills/${id}/recurrence.dp?text'),
  };`;
}

/** A lesson's listings in one language, by method, already coloured. */
async function listingsOf(
  lesson: string,
  language: Language,
  watch: (file: string) => void,
): Promise<string> {
  const folder = `content/${lesson}/listings`;
  // The walk back has no figure, and its activity fetches its listings.
  const names = readdirSync(folder).filter(
    (name) => name.endsWith(`.${language}`) && !name.startsWith('walk.'),
  );
  const listings = names.map(async (name) => {
    watch(`${folder}/${name}`);
    return [
      name.split('.')[0],
      await parseListing(readFileSync(`${folder}/${name}`, 'utf8'), language),
    ];
  });
  return `export default ${JSON.stringify(Object.fromEntries(await Promise.all(listings)))};`;
}
