// The fields that are built on the grid: a triangle, and a grid of the texts "0" and "1".
import { describe, expect, test } from 'vitest';
import { bitGrid } from '$lib/input/bit-grid';
import { within } from '$lib/input/field';
import { attempt } from '$lib/input/refusal';
import { triangle } from '$lib/input/triangle';
import { readInput } from './read';

/** The rows as `1,2;3,4`, or else the refusal's key and its facts. */
function reader(name, field) {
  return (text, from = 'typed') => {
    const rules = { fields: { [name]: field }, defaults: {} };
    const result = attempt(() => readInput(rules, { [name]: text }, from));
    return result[name]?.join(';') ?? [result.message, result.params];
  };
}

describe('a triangle', () => {
  const field = triangle({ rows: 4, check: within(-9, 9) });
  const read = reader('triangle', field);

  test.each([
    '[[2],[3,4],[6,5,7]]',
    'Input: triangle = [[2],[3,4],[6,5,7]]\nOutput: 10\nExplanation: It looks like:\n  2\n 3 4',
    '输入：triangle = [[2],[3,4],[6,5,7]]\n输出：10',
    '[\n     [2],\n    [3,4],\n   [6,5,7]\n]',
    '  2\n 3 4\n6 5 7',
    '2\t\t\r\n3\t4\t\r\n6\t5\t7\r\n',
    '2,,\n3,4,\n6,5,7',
    '2;3,4;6,5,7',
  ])('reads %j', (text) => expect(read(text)).toBe('2;3,4;6,5,7'));

  test('does not take its first row and column for headings', () => {
    expect(read('1\n1 2\n2 3 4')).toBe('1;1,2;2,3,4');
  });

  test.each(['typed', 'link'])('reads what it writes when %s', (to) => {
    for (const rows of [[[-9]], [[2], [-3, 4]]])
      expect(read(field.write(rows, to), to)).toBe(rows.join(';'));
  });

  test.each([
    ['1 2\n3 4', 1, 2],
    ['[[1],[2,3],[4,5]]', 3, 2],
    ['[[1],[]]', 2, 0],
    ['1;2,3,4', 2, 3],
  ])('names the row of %j that has the wrong length', (text, row, count) => {
    expect(read(text)).toEqual(['input.notTriangle', { row, count }]);
  });

  test.each([
    ['', 'input.empty'],
    ['1;2,10', 'input.bounds'],
    ['1;1,1;1,1,1;1,1,1,1;1,1,1,1,1', 'input.manyRows'],
  ])('refuses %j', (text, key) => expect(read(text)[0]).toBe(key));
});

describe('a grid of bits', () => {
  const field = bitGrid({ rows: 3, columns: 4 });
  const read = reader('matrix', field);

  test.each([
    '[["1","0","0"],["0","1","1"]]',
    "[['1', '0', '0'], ['0', '1', '1']]",
    'Input: matrix = [["1","0","0"],["0","1","1"]]\nOutput: 1',
    '输入：matrix = [["1","0","0"],["0","1","1"]]\n输出：1',
    '[[1,0,0],[0,1,1]]',
    '1 0 0\n0 1 1',
    '100\n011',
    '100;011',
    '["100", "011"]',
  ])('reads %j', (text) => expect(read(text)).toBe('1,0,0;0,1,1'));

  test.each(['100;011', '1,0,0;0,1,1', '[["1","0","0"],["0","1","1"]]'])(
    'reads %j in a link',
    (text) => expect(read(text, 'link')).toBe('1,0,0;0,1,1'),
  );

  test('holds texts, and gives them to a program as texts', () => {
    const cells = field.read('10', 'link');
    expect(cells).toEqual([['1', '0']]);
    expect(field.literal(cells)).toBe('[["1", "0"]]');
  });

  test.each(['typed', 'link'])('reads what it writes when %s', (to) => {
    for (const rows of [[['0']], [['0', '1']], [['1'], ['0']]])
      expect(read(field.write(rows, to), to)).toBe(rows.join(';'));
  });

  test.each([
    ['102', 'input.bounds'],
    ['10,01', 'input.bounds'],
    ['10;1', 'input.uneven'],
    ['10101', 'input.manyColumns'],
  ])('refuses %j', (text, key) => {
    for (const from of ['typed', 'link']) expect(read(text, from)[0]).toBe(key);
  });
});
