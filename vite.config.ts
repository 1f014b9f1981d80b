import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { lessonMarkdown } from './src/lib/markdown/plugin.ts';
import { licenceNotices } from './src/lib/site/notices.ts';

const CORE = /src\/lib\/(i18n|input|lesson|links|trace|values)\/[^/]+(?<!server)\.(ts|svelte)$/;

export default defineConfig({
  plugins: [lessonMarkdown(), sveltekit(), licenceNotices()],
  // Exports and embeds set their own colour scheme, which needs light-dark() left as it is.
  build: {
    cssTarget: ['chrome123', 'firefox125', 'safari17.5'],
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Nearly every page needs these, and one file compresses far better than twenty.
      output: { codeSplitting: { groups: [{ name: 'core', test: CORE }] } },
    },
  },
  // Found late, these would make the development server reload the page in mid-use.
  optimizeDeps: { include: ['d3', 'd3-transition', 'valibot'] },
  server: { fs: { allow: ['content'] } },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});
