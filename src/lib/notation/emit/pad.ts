// The page on which a program is written: its lines so far, its names, and the helpers that it calls.
import { itemOf, NONE, type Type } from '../analyse/type';
import { Fault } from '../fault';
import { atom, type Code, filled } from './code';
import type { Dialect } from './dialect';

/** For an index whose own name is taken, as the n of `f(n)` is by the input. */
const SPARE_INDEXES = ['i', 'j', 'k'];

/** By the kind of its items: a list that may have templates of its own. */
const LISTS_OF: Partial<Record<Type['kind'], string>> = { list: 'rows', number: 'numbers' };

export class Pad {
  readonly helpers: Set<string> = new Set();
  /** What each of the writer's names is in the program. */
  scope: Map<string, Code> = new Map();
  private lines: string[] = [];
  private taken: Set<string>;

  constructor(readonly dialect: Dialect) {
    this.taken = new Set([...dialect.reserved.split(/\s+/), ...Object.keys(dialect.helpers)]);
  }

  /** A name that nothing in scope has. */
  fresh(wanted: string, isIndex: boolean = false): string {
    const stem = wanted.replace('#', '');
    let name = [stem, ...(isIndex ? SPARE_INDEXES : [])].find((each) => !this.taken.has(each));
    for (let number = 2; !name; number++)
      name = this.taken.has(stem + number) ? undefined : stem + number;
    this.taken.add(name);
    return name;
  }

  /** Makes a variable for one of the writer's names. */
  bind(name: string, type: Type, isIndex?: boolean): Code {
    const code = atom(this.fresh(name, isIndex), type);
    this.scope.set(name, code);
    return code;
  }

  add(...lines: string[]): void {
    this.lines.push(...lines);
  }

  /** Hands over the lines so far, and begins again with none. */
  take(): string[] {
    return this.lines.splice(0);
  }

  say(statement: string): void {
    this.add(statement + this.dialect.words.end);
  }

  declare({ text, type }: Code, value: Code | undefined, changes: boolean): void {
    this.add(...this.dialect.declare(text, this.dialect.typeName(type), value?.text, changes));
  }

  /** The lines that `write` adds, which are kept apart, and its result. Its names end with it. */
  within<T>(write: () => T): { lines: string[]; result: T } {
    const { lines, scope, taken } = this;
    [this.lines, this.scope, this.taken] = [[], new Map(scope), new Set(taken)];
    const written = { result: write(), lines: this.lines };
    [this.lines, this.scope, this.taken] = [lines, scope, taken];
    return written;
  }

  block(write: () => void): string[] {
    return this.within(write).lines;
  }

  /** The template for an operation on a first operand of this type, if the language has one. */
  template(name: string, type: Type = NONE): string | undefined {
    const items = type.kind === 'list' ? LISTS_OF[type.item.kind] : undefined;
    const kinds = [...(items ? [items] : []), type.kind];
    return [...kinds.map((kind) => `${name}.${kind}`), name]
      .map((key) => this.dialect.operations[key])
      .find(Boolean);
  }

  apply(name: string, operands: Code[], result: Type): Code {
    const { dialect } = this;
    const type = operands.at(0)?.type ?? NONE;
    const template = this.template(name, type);
    if (!template) throw new Fault('code.mixed');
    const typed = (text: string): string =>
      text.replace(/\$[TR]/g, (sign) => dialect.typeName(sign === '$T' ? itemOf(type) : result));
    for (const [helper, source] of Object.entries(dialect.helpers))
      if (new RegExp(`(?<![.\\w])${helper}\\b`).test(template)) this.helpers.add(typed(source));
    return filled(typed(template), operands, result);
  }
}
