import { INDEX, NONE, type Type } from '../analyse/type';
import { branchesOf, type Table } from '../formula';
import { atom, type Code } from './code';
import type { Routine } from './dialect';
import type { Skeleton } from './skeleton';
import type { Writer } from './writer';

/** A dictionary for each table. */
export class Dictionaries {
  private readonly codes: Code[];

  constructor(
    private readonly skeleton: Skeleton,
    nameFor: (table: Table) => string,
  ) {
    const { formula, pad, typing } = skeleton;
    this.codes = formula.tables.map((table) =>
      atom(pad.fresh(nameFor(table)), typing.tables[table.number]),
    );
  }

  declare(): void {
    const { formula, pad } = this.skeleton;
    for (const [at, { text, type }] of this.codes.entries())
      this.skeleton.share(text, pad.dialect.dictionary(this.keyType(formula.tables[at]), type));
  }

  apply(operation: string, table: number, key: string, result: Type, ...more: Code[]): Code {
    return this.skeleton.pad.apply(
      operation,
      [this.codes[table], atom(key, INDEX), ...more],
      result,
    );
  }

  private keyType({ indexes }: Table): string {
    return this.skeleton.pad.dialect.keyType(this.skeleton.typing.index, indexes.length);
  }

  /** A key of several indexes is put together once, in a variable. */
  private named(table: Table, indexes: Code[]): string {
    const { pad } = this.skeleton;
    const key = pad.dialect.key(indexes);
    if (indexes.length === 1) return key;
    const name = pad.fresh('key');
    pad.add(...pad.dialect.declare(name, this.keyType(table), key, false));
    return name;
  }

  /** A routine that works out a cell and stores it, between the lines that `before` and `after` write. */
  routine(
    name: string,
    table: Table,
    result: Type,
    writer: Writer,
    before: (key: string) => void,
    after: (value: Code) => Code,
  ): Routine {
    const { skeleton } = this;
    const { pad, typing } = skeleton;
    const { lines, result: indexes } = pad.within(() => {
      const own = table.indexes.map((index) => atom(pad.fresh(index, true), typing.index));
      const key = this.named(table, own);
      before(key);
      const [value, branches] = [
        atom(pad.fresh('value'), typing.tables[table.number]),
        branchesOf(table),
      ];
      const isPlain = !branches[0].guard;
      if (!isPlain) pad.declare(value, undefined, true);
      const keep = (code: Code): void =>
        isPlain ? pad.declare(value, code, false) : pad.say(`${value.text} = ${code.text}`);
      writer.arms([
        ...skeleton.arms(writer, table, branches, own, keep),
        ...skeleton.failure(branches),
      ]);
      pad.say(this.apply('put', table.number, key, NONE, value).text);
      pad.say(`return ${after(value).text}`);
      return own;
    });
    return {
      name,
      parameters: indexes.map(({ text, type }) => ({ name: text, type })),
      result,
      body: lines,
    };
  }
}
