// The bottom-up program: an array for each table, and loops that fill it.
import { type ExprOf, shifted, smallNumber } from '../expression';
import type { Schedule } from '../schedule/schedule';
import { atom, type Code, spaced } from './code';
import type { Skeleton, Written } from './skeleton';
import type { Writer } from './writer';

export function withLoops(
  skeleton: Skeleton,
  { exits, answer, arrays, passes }: Schedule,
): Written {
  const { formula, pad, typing } = skeleton;
  const names = formula.tables.map(({ name }) => pad.fresh(name));
  /** By table and axis: the index at place 0, where that is not a plain number. */
  const firsts: (Code | undefined)[][] = [];

  const writer: Writer = skeleton.writerFor(cellOf);
  function cellOf({ table: { number }, parts }: ExprOf<'cell'>): Code {
    const places = parts.map((index, axis) => {
      const first = firsts[number][axis];
      if (first) return writer.operators.arithmetic(writer.index(index), '-', first, true);
      return writer.index(shifted(index, -(smallNumber(arrays[number][axis].first) ?? 0)));
    });
    return atom(
      names[number] + places.map(({ text }) => `[${text}]`).join(''),
      typing.tables[number],
    );
  }

  skeleton.definitions(writer, [
    ...arrays.flat().flatMap(({ first, size }) => [first, size]),
    ...passes.map(({ loops }) => loops),
  ]);
  for (const { condition, truth, value } of exits) {
    const test = (): Code =>
      truth ? writer.test(condition) : writer.operators.not(writer.test(condition));
    writer.arms([{ test, write: () => skeleton.returns(writer, value) }]);
  }
  for (const [number, axes] of arrays.entries()) {
    firsts.push(
      axes.map(({ first }) => (smallNumber(first) === undefined ? writer.index(first) : undefined)),
    );
    const sizes = axes.map(({ size }) => writer.index(size));
    const starts = axes.map(({ first }) => writer.index(first).text);
    if (starts.some((start) => start !== '0'))
      pad.add(
        `${pad.dialect.words.comment} ${skeleton.t('note.offset', { name: names[number], starts: starts.join(', ') })}`,
      );
    skeleton.share(names[number], pad.dialect.array(sizes, typing.tables[number]));
  }
  const setup = pad.take();

  const filled = passes.map(({ loops, branches }) =>
    pad.block(() =>
      writer.terms([loops], (turn) =>
        writer.terms(turn.parts, (term) => {
          const cell = term as ExprOf<'cell'>;
          const table = formula.tables[cell.table.number];
          const [indexes, place] = [cell.parts.map((index) => writer.index(index)), cellOf(cell)];
          writer.arms(
            skeleton.arms(writer, table, branches(table, cell), indexes, ({ text }) =>
              pad.say(`${place.text} = ${text}`),
            ),
          );
        }),
      ),
    ),
  );
  return {
    setup,
    routines: [],
    body: spaced([...paragraphsOf(filled), pad.block(() => skeleton.returns(writer, answer))]),
  };
}

/** Passes of one line each, such as `dp[0] = 0` and `dp[1] = 1`, stand together. */
function paragraphsOf(passes: string[][]): string[][] {
  const paragraphs: string[][] = [];
  for (const [at, lines] of passes.entries()) {
    if (lines.length !== 1 || passes[at - 1]?.length !== 1) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(...lines);
  }
  return paragraphs;
}
