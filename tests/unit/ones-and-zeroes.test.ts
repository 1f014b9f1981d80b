import { expect, test } from 'vitest';
import { problem } from '../../drills/ones-and-zeroes/drill';
import { readInput } from './read';

test.each(['Input: strs = ["10","001"], m = 5, n = 3\nOutput: 2', '["10","001"]\n5\n3'])(
  'pasting %j fills every field',
  (strs) => {
    expect(readInput(problem, { strs }, 'typed')).toEqual({ strs: ['10', '001'], m: 5, n: 3 });
  },
);

test('a string with another digit is refused', () => {
  expect(() => readInput(problem, { strs: '10, 12' }, 'typed')).toThrow('input.notBits');
});
