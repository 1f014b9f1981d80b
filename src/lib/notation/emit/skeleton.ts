// The parts that every kind of program has: its inputs, its definitions, its cases and its result.
import type { Translate } from '../../i18n/translate';
import { Signs } from '../analyse/signs';
import type { Type } from '../analyse/type';
import type { Typing } from '../analyse/typing';
import { type Expr, type ExprOf, namesIn } from '../expression';
import { type Branch, expressionsOf, type Formula, indexesIn, type Table } from '../formula';
import { atom, type Code, filled } from './code';
import type { Routine, Variable } from './dialect';
import type { ObjectKind } from './objects';
import type { Pad } from './pad';
import { type Arm, Writer } from './writer';

/** What a kind of program writes. */
export interface Written {
  setup: string[];
  routines: Routine[];
  body: string[];
}

export class Skeleton {
  /** `at` is its place among the definitions. */
  readonly inputs: (Variable & { at: number })[];
  readonly fields: string[] = [];
  /** The definitions. A case sees these even where a `for` line has a variable of the same name. */
  globals: ReadonlyMap<string, Code> = new Map();

  constructor(
    readonly formula: Formula,
    readonly pad: Pad,
    readonly typing: Typing,
    private readonly shape: {
      result: Type;
      hasRoutines: boolean;
      objects?: Record<string, ObjectKind>;
    },
    readonly t: Translate,
  ) {
    this.inputs = formula.definitions.flatMap(({ name, isInput }, at) => {
      const [type, kind] = [typing.globals[at], shape.objects?.[name]];
      const object = kind && pad.dialect.objects[kind];
      return isInput ? { name: pad.bind(name, type).text, type, at, object } : [];
    });
  }

  writerFor(cell: (cell: ExprOf<'cell'>) => Code): Writer {
    return new Writer(this.pad, this.typing, new Signs(this.formula), cell);
  }

  /** Declares something that the routines need to see. */
  share(name: string, [typeName, value]: [string, string | undefined], owner: string = ''): void {
    const { pad } = this;
    if (pad.dialect.hasClosures || !this.shape.hasRoutines)
      return pad.add(...pad.dialect.declare(name, typeName, value, false));
    this.fields.push(`${typeName} ${name};`);
    pad.say(`${owner}${name} = ${value}`);
  }

  /** Leaves out those that nothing uses. `more` are expressions that the program has besides the formula's. */
  definitions(writer: Writer, more: Expr[]): void {
    const { formula, pad, typing } = this;
    const used = new Set(
      [...formula.tables.flatMap(expressionsOf), formula.answer, ...more].flatMap(namesIn),
    );
    for (const { name, value } of formula.definitions.toReversed())
      if (value && used.has(name)) namesIn(value).forEach((each) => used.add(each));

    const inCases = new Set(formula.tables.flatMap(expressionsOf).flatMap(namesIn));
    const isField = (name: string): boolean =>
      inCases.has(name) && !pad.dialect.hasClosures && this.shape.hasRoutines;
    const define = (name: string, variable: Code, value: Code): void => {
      if (!isField(name)) pad.declare(variable, value, false);
      else this.share(variable.text, [pad.dialect.typeName(variable.type), value.text]);
    };
    for (const { name: parameter, type, at, object } of this.inputs) {
      const { name } = formula.definitions[at];
      if (object && used.has(name)) {
        const lists = pad.apply(
          `from ${this.shape.objects?.[name]}`,
          [atom(parameter, type)],
          type,
        );
        pad.scope.set(name, atom(pad.fresh('given'), type));
        define(name, pad.scope.get(name) as Code, lists);
      } else if (isField(name))
        this.share(parameter, [pad.dialect.typeName(type), parameter], 'this.');
    }
    for (const [at, { name, value, isInput }] of formula.definitions.entries()) {
      if (!value || isInput || !used.has(name)) continue;
      const type = typing.globals[at];
      if (isField(name)) {
        const code = writer.valueAs(value, type);
        define(name, pad.bind(name, type), code);
      } else pad.scope.set(name, writer.kept(value, name));
    }
    this.globals = new Map(pad.scope);
  }

  /** The branches of a table, for the cell with these indexes. `keep` is given the value of each. */
  arms(
    writer: Writer,
    table: Table,
    branches: (Branch & { isUsed?: boolean })[],
    indexes: Code[],
    keep: (value: Code) => void,
  ): Arm[] {
    const { pad } = this;
    return branches.map(({ owner, guard, value, isUsed = true }) => {
      const inCase = <T>(write: () => T): T => {
        const outer = pad.scope;
        pad.scope = new Map([
          ...this.globals,
          ...indexesIn(owner).map(([name, axis]) => [name, indexes[axis]] as const),
        ]);
        const result = write();
        pad.scope = outer;
        return result;
      };
      return {
        test: guard && (() => inCase(() => writer.test(guard))),
        write: () =>
          void (
            isUsed && inCase(() => keep(writer.valueAs(value, this.typing.tables[table.number])))
          ),
      };
    });
  }

  /** For a cell that no case covers. */
  failure(branches: Branch[]): Arm[] {
    const { pad } = this;
    const message = atom(JSON.stringify(this.t('note.uncovered')), this.shape.result);
    return branches.at(-1)?.guard
      ? [{ write: () => pad.say(filled(pad.dialect.words.fail, [message], message.type).text) }]
      : [];
  }

  returns(writer: Writer, answer: Expr): void {
    const { result } = this.shape;
    const isTest = result.kind === 'truth' && this.typing.of(answer).kind !== 'truth';
    const test = (): Code =>
      this.pad.dialect.isTyped
        ? writer.test(answer)
        : this.pad.apply('truth', [writer.value(answer)], result);
    this.pad.say(`return ${(isTest ? test() : writer.valueAs(answer, result)).text}`);
  }
}
