import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src/lib. Each may import only from those before it. */
const LAYERS =
  `values trace recurrence i18n input links listings notation markdown progress ui editor
  figure lesson drill practice present share homework chart families playground whiteboard builder write workbook
  page site problems`.split(/\s+/);

const layerRules = LAYERS.slice(0, -1).map((layer, index) => {
  const regex = `^(\\$lib/|(\\.\\./)+)(${LAYERS.slice(index + 1).join('|')})/`;
  const message = `${layer} may import only from the layers before it in eslint.config.js.`;
  return {
    files: [`src/lib/${layer}/**/*.{ts,svelte}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
});

export default defineConfig(
  globalIgnores(['build', '.svelte-kit', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // Links are relative and load whole pages, so there is no route to resolve.
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte', 'content/**/*.ts', 'drills/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
  {
    // LeetCode calls these functions; nothing in the file does.
    files: ['content/*/listings/*.ts'],
    languageOptions: { sourceType: 'script' },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { vars: 'local' }],
      // This rule is for components, and crashes on a script.
      'svelte/no-inner-declarations': 'off',
    },
  },
);
