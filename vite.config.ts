import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { mathsFont } from './src/lib/markdown/maths-font.ts';
import { lessonMarkdown } from './src/lib/markdown/plugin.ts';
import { grammarParser } from './src/lib/notation/precompile/grammar.ts';
import { problemTexts } from './src/lib/notation/precompile/plugin.ts';
import { groups } from './src/lib/site/script-groups.ts';
import { lessonFiles } from './src/lib/site/lesson-files.ts';
import { licenceNotices } from './src/lib/site/notices.ts';
import { offlineList } from './src/lib/site/offline-list.ts';
import { scriptList } from './src/lib/site/script-list.ts';
import { smallScripts } from './src/lib/site/small-scripts.ts';
import { textFonts } from './src/lib/site/text-fonts.ts';

export default defineConfig({
  plugins: [
    lessonMarkdown(),
    lessonFiles(),
    problemTexts(),
    mathsFont(),
    textFonts(),
    grammarParser(),
    sveltekit(),
    licenceNotices(),
    scriptList(),
    offlineList(),
    smallScripts(),
  ],
  // Exports and embeds set their own colour scheme, which needs light-dark() left as it is.
  build: {
    cssTarget: ['chrome123', 'firefox125', 'safari17.5'],
    assetsInlineLimit: 0,
    // A page's HTML lists the scripts that it needs at once. To list those of every later import as
    // well would add over a kilobyte to each page.
    modulePreload: { resolveDependencies: () => [] },
    // The editor is the one large script, and only the playground and the whiteboard load it.
    chunkSizeWarningLimit: 600,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // d3 calls this as it loads, to make a function that we never use.
      treeshake: { manualPureFunctions: ['Blur2'] },
      // One file compresses far better than thirty.
      output: {
        codeSplitting: {
          groups,
        },
      },
    },
  },
  // Found late, these would make the development server reload the page in mid-use.
  optimizeDeps: { include: ['d3', 'd3-transition', 'fflate', 'ts-fsrs', 'valibot'] },
  server: { fs: { allow: ['content', 'drills', 'guides'] } },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/seed.ts'],
    tags: [{ name: 'thorough', description: 'Sweeps and compilers, for npm run test:thorough' }],
    testTimeout: 60_000,
    maxWorkers: 2,
    isolate: false,
  },
});
