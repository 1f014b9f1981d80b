// A table as text for notes: Markdown, LaTeX, and LaTeX as Markdown's maths.
import { latexOf } from '../notation/print/latex-text';
import { isInfinite, type Value } from '../values/value';
import { escapeMarkdown } from './snippets';
import type { Tabulated } from './tabulate';

function lines({ corner, columns, above, rows }: Tabulated): string[][] {
  const joined = (label: string, item: Value = ''): string =>
    item === '' ? label : `${label}, ${item}`;
  // Where rows have their letters, so do columns.
  const items = rows.some(({ item }) => item) ? above?.items : undefined;
  return [
    [corner, ...columns.map((column, index) => joined(column, items?.[index]))],
    ...rows.map(({ label, item, cells }) => [
      joined(label, item),
      ...cells.map((cell) =>
        isInfinite(cell ?? undefined) ? String(cell).replace('Infinity', '∞') : String(cell ?? ''),
      ),
    ]),
  ];
}

export function toMarkdown(table: Tabulated): string {
  const [head, ...body] = lines(table).map(
    (cells) => `| ${cells.map(escapeMarkdown).join(' | ')} |`,
  );
  return [head, `|---|${'---:|'.repeat(table.columns.length)}`, ...body].join('\n');
}

function array(table: Tabulated): string {
  const [head, ...body] = lines(table).map((cells) => cells.map(latexOf).join(' & '));
  const layout = `l|${'r'.repeat(table.columns.length)}`;
  return `\\begin{array}{${layout}}\n${head} \\\\\n\\hline\n${body.join(' \\\\\n')}\n\\end{array}`;
}

export const toLatex = (table: Tabulated): string => `\\[\n${array(table)}\n\\]`;
export const toMarkdownMaths = (table: Tabulated): string => `$$\n${array(table)}\n$$`;
