import { compile, type MdsvexCompileOptions } from 'mdsvex';
import remarkMath from 'remark-math';
import type { Plugin } from 'vite';
import { headings } from './headings.ts';
import { highlightBlock } from './highlight.ts';
import { maths } from './maths.ts';
import { plainProse, shieldTablePipes } from './prose.ts';
import { questions } from './questions.ts';

/** The tags that a lesson may use without importing them. */
const COMPONENTS = {
  Figure: '$lib/page/Figure.svelte',
  Activity: '$lib/page/Activity.svelte',
  Question: '$lib/page/Question.svelte',
  Choice: '$lib/page/Choice.svelte',
};

/** Turns a lesson's Markdown into the source of a Svelte component. */
export async function compileLesson(markdown: string, filename: string): Promise<string> {
  const options = {
    filename,
    extensions: ['.md'],
    // Smart punctuation breaks Chinese quotation marks and `i--`.
    smartypants: false,
    highlight: { highlighter: highlightBlock },
    remarkPlugins: [remarkMath, headings, questions, plainProse, maths],
  } as MdsvexCompileOptions;
  const compiled = await compile(shieldTablePipes(markdown), options);
  if (!compiled) throw new Error(`${filename} is not Markdown`);

  const imports = Object.entries(COMPONENTS).map(
    ([name, path]) => `import ${name} from '${path}';`,
  );
  const code = compiled.code.replace('<script context="module">', '<script module>');
  return `<script>${imports.join('')}</script>\n${code}`;
}

export function lessonMarkdown(): Plugin {
  return {
    name: 'lesson-markdown',
    enforce: 'pre',
    async transform(source, id) {
      if (id.endsWith('.md')) return { code: await compileLesson(source, id), map: null };
    },
  };
}
