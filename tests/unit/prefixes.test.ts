import { expect, test } from 'vitest';
import { prefix, Prefixes } from '$lib/families/prefixes';

test.each([
  ['', '∅'],
  ['a b\t', 'a␣bU+0009'],
  ['intention', 'intention'],
  ['unintentional', '…tional'],
])('the prefix %j is shown as %s', (word, shown) => {
  expect(prefix([...word], word.length)).toBe(shown);
});

test('lists of numbers have prefixes too, and 0 is not taken for an empty one', () => {
  const { at, size } = new Prefixes('nums1', 'nums2');
  const input = { nums1: [12, -3, 0], nums2: [7] };
  expect(size(input)).toEqual([4, 2]);
  expect(at(input, [3, 0])).toEqual({ first: '12, −3, 0', second: '∅', a: '0', b: '∅' });
});
