// Finds which cells each `for` line fills, by the names that it shares with the tables' cases.
import { cross, least } from 'd3';
import {
  type Expr,
  innermost,
  named,
  namesIn,
  node,
  readsCells,
  withInnermost,
} from '../expression';
import { Fault } from '../fault';
import { spellCell, type Table } from '../formula';
import { loopNames } from '../parse/lines';
import { printed } from '../print/text';
import type { Resolver } from './resolve';

export function ordersOf(lines: Expr[], tables: Table[], resolver: Resolver): Expr[] {
  const loops = lines.map((line) => resolver.term(line, []));
  const owners = tables.map((table) => lineFor(table, loops, tables));
  return loops.map((line) => {
    if (readsCells(line)) throw new Fault('order.reads', {}, line);
    const cells = tables.flatMap((table, at) => (owners[at] === line ? cellsOf(table, line) : []));
    if (cells.length > 0) return withInnermost(line, { ...innermost(line), parts: cells });

    const unnamed = tables.filter((table) => cellsOf(table, line).length === 0);
    const spelled = unnamed.map((table) => spellCell(table, table.indexes)).join(', ');
    throw new Fault(spelled ? 'order.names' : 'order.spare', { cells: spelled }, line);
  });
}

/** Of the lines that name all its indexes: one with the fewest loops, and after its cases if any is. */
function lineFor(table: Table, lines: Expr[], tables: Table[]): Expr | undefined {
  const count = (each: Table, line: Expr): number =>
    new Set(cellsOf(each, line).flatMap(namesIn)).size;
  // A line that also runs through another table's second index would come to each cell many times.
  const fitting = lines.filter(
    (line) =>
      count(table, line) > 0 && tables.every((other) => count(other, line) <= count(table, line)),
  );
  const end = Math.max(...table.cases.map(({ to }) => to));
  const [after, before] = [
    fitting.filter(({ from }) => from >= end),
    fitting.filter(({ from }) => from < end),
  ];
  return least([...after, ...before.reverse()], (line) => loopNames(line).length);
}

/** An index that is a constant in every case takes each of them: `dp[i][0]` and `dp[i][1]`. */
function cellsOf(table: Table, line: Expr): Expr[] {
  const unused = new Set(loopNames(line));
  const choices = table.indexes.map((usual, axis): Expr[] => {
    const names = table.cases.flatMap((each) => each.names[axis] ?? []);
    const name = [usual, ...names].find((each) => names.includes(each) && unused.delete(each));
    if (name || names.length > 0) return name ? [named(name, line)] : [];
    const constants = table.cases.map(({ pattern }) => pattern[axis]);
    const plain = constants.filter((each) => namesIn(each).length === 0);
    return [...new Map(plain.map((each) => [printed(each), each])).values()];
  });
  const { name, number, brackets } = table;
  return choices
    .reduce<Expr[][]>(
      (rows, indexes) => cross(rows, indexes, (row, index) => [...row, index]),
      [[]],
    )
    .map((indexes) => node({ kind: 'cell', table: { name, number, brackets } }, indexes, line));
}
