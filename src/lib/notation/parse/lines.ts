// From the syntax tree to the lines of a recurrence.
import type { SyntaxNode } from '@lezer/common';
import { type Expr, named, node, withInnermost } from '../expression';
import { Fault, type Span } from '../fault';
import { Reader } from './expressions';
import { childrenOf, operandsOf, type Source } from './source';
import { syntaxFault } from './syntax-fault';

/** A definition, a case or the answer. With an `update`, such as `+`, it was written with `+=`. */
export interface Equation extends Span {
  target: Expr;
  value: Expr;
  update?: string;
}

export interface Lines {
  equations: Equation[];
  /** The loops of each `for` line, round an empty list. */
  orders: Expr[];
}

export function linesOf(source: Source): Lines {
  const fault = source.fault ?? syntaxFault(source);
  if (fault) throw fault;

  const reader = new Reader(source);
  const lines: Lines = { equations: [], orders: [] };
  let previous: SyntaxNode | undefined;
  for (const line of childrenOf(source.tree.topNode)) {
    const span = source.spanOf(line);
    if (line.name === 'Order') {
      const loops = reader.within(operandsOf(line), node({ kind: 'list' }, []), span);
      addOrder(lines.orders, loops, previous?.name === 'Order');
    } else {
      const above = lines.equations.at(-1)?.target;
      lines.equations.push(
        ...equationsOf(line, source, reader, above).map((each) => ({ ...each, ...span })),
      );
    }
    previous = line;
  }
  return lines;
}

export function loopNames(order: Expr): string[] {
  return order.kind === 'list'
    ? []
    : [...(order.kind === 'for' ? order.names : []), ...loopNames(order.parts[1])];
}

/** A `for` line straight after another is inside it, unless it uses one of the same names again. */
function addOrder(orders: Expr[], loops: Expr, followsOrder: boolean): void {
  const outer = followsOrder ? orders.at(-1) : undefined;
  if (!outer || loopNames(loops).some((name) => loopNames(outer).includes(name)))
    orders.push(loops);
  else orders[orders.length - 1] = { ...withInnermost(outer, loops), to: loops.to };
}

function equationsOf(
  line: SyntaxNode,
  source: Source,
  reader: Reader,
  above: Expr | undefined,
): Omit<Equation, keyof Span>[] {
  const span = source.spanOf(line);
  const [left, ...rest] = operandsOf(line);
  if (line.name === 'Return') return [{ target: named('answer', span), value: reader.read(left) }];
  if (line.name === 'Update') {
    const update = source.plain(rest[0]).slice(0, -1);
    return [{ target: reader.read(left), value: reader.read(rest[1]), update }];
  }
  if (line.name === 'Together') {
    const names = childrenOf(left);
    if (names.length !== rest.length) throw new Fault('together', {}, span);
    return names.map((name, at) => ({ target: reader.read(name), value: reader.read(rest[at]) }));
  }

  const [right, guard] = rest;
  const first = left.firstChild ? reader.read(left.firstChild) : above;
  if (!first) throw new Fault('syntax.target', {}, span);
  const sides = chainIn(right, source);
  const plain = reader.read(sides[sides.length - 1]);
  const value = guard
    ? node({ kind: 'when' }, [reader.condition(operandsOf(guard)[0]), plain], span)
    : plain;
  const targets = [first, ...sides.slice(0, -1).map((side) => reader.read(side))];
  return targets.map((target) => ({ target, value }));
}

/** `f(0) = f(1) = 1` gives both cells their value. */
function chainIn(right: SyntaxNode, source: Source): SyntaxNode[] {
  const children = childrenOf(right);
  const relations = children.filter(({ name }) => name === 'Relation');
  const isChain = relations.length > 0 && relations.every((each) => source.plain(each) === '=');
  return isChain ? children.filter((each) => !relations.includes(each)) : [right];
}
