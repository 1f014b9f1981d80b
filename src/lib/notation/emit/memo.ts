// Programs that keep each table in a dictionary, and work out only the cells that the answer needs.
import { listType, NONE, TRUTH, type Type } from '../analyse/type';
import type { Table } from '../formula';
import { atom, type Code } from './code';
import type { Routine } from './dialect';
import { Dictionaries } from './dictionaries';
import type { Skeleton, Written } from './skeleton';
import type { Writer } from './writer';

const calling = (name: string, operands: Code[], type: Type): Code =>
  atom(`${name}(${operands.map(({ text }) => text).join(', ')})`, type);

/** Top-down: a function for each table. */
export function withMemo(skeleton: Skeleton): Written {
  const { formula, pad, typing } = skeleton;
  const names = formula.tables.map(({ name }) => pad.fresh(name));
  const memos = new Dictionaries(skeleton, ({ name }) =>
    formula.tables.length > 1 ? `${name.toLowerCase()}Memo` : 'memo',
  );
  const writer: Writer = skeleton.writerFor(({ table: { number }, parts }) =>
    calling(
      names[number],
      parts.map((index) => writer.index(index, typing.index)),
      typing.tables[number],
    ),
  );
  skeleton.definitions(writer, []);
  memos.declare();
  const setup = pad.take();
  const routines = formula.tables.map((table) => {
    const type = typing.tables[table.number];
    const recall = (key: string): void =>
      writer.arms([
        {
          test: () => memos.apply('has', table.number, key, TRUTH),
          write: () => pad.say(`return ${memos.apply('get', table.number, key, type).text}`),
        },
      ]);
    return memos.routine(names[table.number], table, type, writer, recall, (value) => value);
  });
  return { setup, routines, body: pad.block(() => skeleton.returns(writer, formula.answer)) };
}

/** With no recursion: a cell waits on a stack until all that it reads is filled. */
export function withStack(skeleton: Skeleton): Written {
  const { formula, pad, typing } = skeleton;
  const { tables } = formula;
  const cellType = listType(typing.index);
  const dictionaries = new Dictionaries(skeleton, ({ name }) => name);
  const fillers = tables.map(({ name }) => pad.fresh(tables.length > 1 ? `fill_${name}` : 'fill'));
  const complete = pad.fresh('complete');

  /** `otherwise` says what to do with a cell that is not filled yet. */
  function reading(otherwise: (cell: Code) => string): Writer {
    const writer: Writer = skeleton.writerFor(({ table: { number }, parts }) => {
      const { operators } = writer;
      const indexes = parts.map((index) =>
        operators.exactly(writer.index(index, typing.index), typing.index),
      );
      const cell = pad.apply(
        'list',
        [...(tables.length > 1 ? [operators.literal(number)] : []), ...indexes],
        cellType,
      );
      const [key, type] = [pad.dialect.key(indexes), typing.tables[number]];
      const lacks = (): Code =>
        pad.template('lacks')
          ? dictionaries.apply('lacks', number, key, TRUTH)
          : operators.not(dictionaries.apply('has', number, key, TRUTH));
      writer.arms([{ test: lacks, write: () => pad.say(otherwise(cell)) }]);
      return dictionaries.apply(
        pad.template('unboxed', type) ? 'unboxed' : 'get',
        number,
        key,
        type,
      );
    });
    return writer;
  }
  const [inCell, inAnswer] = [
    reading(({ text }) => `return ${text}`),
    reading((cell) => calling(complete, [cell], NONE).text),
  ];

  function completing(): Routine {
    const { operators } = inCell;
    const [first, waiting] = [
      atom(pad.fresh('cell'), cellType),
      atom(pad.fresh('waiting'), listType(cellType)),
    ];
    const [top, needed] = ['top', 'needed'].map((name) => atom(pad.fresh(name), cellType));
    const push = (cell: Code): void => pad.say(pad.apply('append', [waiting, cell], NONE).text);
    const at = (place: number): Code =>
      pad.apply('item', [top, operators.literal(place)], typing.index);
    const filling = ({ number, indexes }: Table): Code =>
      calling(
        fillers[number],
        indexes.map((_, axis) => at(axis + Number(tables.length > 1))),
        cellType,
      );
    const turn = pad.block(() => {
      pad.declare(top, pad.apply('last', [waiting], cellType), false);
      const call = tables
        .slice(0, -1)
        .reduceRight(
          (rest, table) =>
            atom(
              pad.dialect.choice(
                operators.compared(at(0), '==', operators.literal(table.number)),
                filling(table),
                rest,
              ),
              cellType,
            ),
          filling(tables[tables.length - 1]),
        );
      pad.declare(needed, call, false);
      inCell.arms([
        { test: () => operators.truth(needed), write: () => push(needed) },
        { write: () => pad.say(pad.apply('pop', [waiting], NONE).text) },
      ]);
    });
    const [typeName, empty] = pad.dialect.growing(cellType);
    pad.add(...pad.dialect.declare(waiting.text, typeName, empty, false));
    push(first);
    pad.add(...pad.dialect.repeat(pad.apply('hasItems', [waiting], TRUTH).text, turn));
    return {
      name: complete,
      parameters: [{ name: first.text, type: cellType }],
      result: NONE,
      body: pad.take(),
    };
  }

  skeleton.definitions(inAnswer, []);
  dictionaries.declare();
  const setup = pad.take();
  const explain = (): void => pad.add(`${pad.dialect.words.comment} ${skeleton.t('note.fill')}`);
  const routines = tables.map((table) =>
    dictionaries.routine(fillers[table.number], table, cellType, inCell, explain, () =>
      pad.apply('list', [], cellType),
    ),
  );
  if (tables.length > 0) routines.push(pad.within(completing).result);
  return { setup, routines, body: pad.block(() => skeleton.returns(inAnswer, formula.answer)) };
}
