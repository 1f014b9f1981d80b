// For each lesson with a walk back: the `entry` of its listings, the solution that the moves on screen
// stand for, and the `worth` of the items that a listing returns, which asserts that they are legal.
import { pairs, range, sum } from 'd3';
import { expect } from 'vitest';

const withRole = (moves, role) => moves.filter(({ option }) => option.role === role);

function expectSubsequence(part, whole) {
  let from = 0;
  for (const item of part) {
    from = whole.indexOf(item, from) + 1;
    expect(from, `${part} in ${whole}`).toBeGreaterThan(0);
  }
}

export const walks = {
  'coin-change': {
    entry: 'fewestCoins',
    onScreen: (moves) =>
      withRole(moves, 'coin').map(({ state, option }) => state[0] - option.reads[0][0]),
    worth({ coins, amount }, items) {
      if (items.length === 0 && amount > 0) return -1;
      expect(coins).toEqual(expect.arrayContaining(items.map(Number)));
      expect(sum(items)).toBe(amount);
      return items.length;
    },
  },
  'edit-distance': {
    entry: 'fewestEdits',
    onScreen: (moves) =>
      moves
        .toReversed()
        .flatMap(({ state: [i, j], option: { role } }) =>
          role === 'base' ? Array(i + j).fill(i > 0 ? 'delete' : 'insert') : role,
        ),
    worth({ word1, word2 }, edits) {
      const [left, made] = [[...word1], []];
      for (const edit of edits) {
        const letter = edit === 'insert' ? '' : left.shift();
        expect(letter).toBeDefined();
        if (edit !== 'delete') made.push(edit === 'keep' ? letter : word2[made.length]);
      }
      expect([left, made]).toEqual([[], word2]);
      return edits.filter((edit) => edit !== 'keep').length;
    },
  },
  'house-robber': {
    entry: 'housesToRob',
    onScreen: (moves) =>
      withRole(moves, 'take')
        .map(({ state }) => state)
        .reverse(),
    worth({ nums }, houses) {
      for (const [one, next] of pairs(houses)) expect(next - one).toBeGreaterThan(1);
      return sum(houses, (house) => nums[house - 1]);
    },
  },
  knapsack: {
    entry: 'itemsToPack',
    onScreen: (moves) => withRole(moves, 'take').map(({ state: [i] }) => i),
    worth({ weights, values, capacity }, items) {
      expect(new Set(items).size).toBe(items.length);
      expect(sum(items, (i) => weights[i - 1])).toBeLessThanOrEqual(capacity);
      return sum(items, (i) => values[i - 1]);
    },
  },
  'longest-common-subsequence': {
    entry: 'commonLetters',
    onScreen: (moves, { text1 }) =>
      withRole(moves, 'join')
        .map(({ state: [i] }) => text1[i - 1])
        .reverse()
        .join(''),
    worth({ text1, text2 }, [letters = '']) {
      for (const text of [text1, text2]) expectSubsequence(letters, text);
      return letters.length;
    },
  },
  'longest-increasing-subsequence': {
    entry: 'longestIncreasing',
    onScreen: (moves, { nums }) => moves.map(({ state: [i] }) => nums[i]).reverse(),
    worth({ nums }, items) {
      expectSubsequence(items, nums.map(String));
      for (const [one, next] of pairs(items)) expect(next - one).toBeGreaterThan(0);
      return items.length;
    },
  },
  'matrix-chain': {
    entry: 'bestBrackets',
    onScreen(moves) {
      const waiting = [...moves];
      function next() {
        const [i, j] = waiting.shift().state;
        return i === j ? `A${i}` : `(${next()} ${next()})`;
      }
      return next();
    },
    worth({ dims }, [brackets]) {
      expect(brackets.match(/A\d+/g)).toEqual(range(dims.length - 1).map((i) => `A${i}`));
      const shapes = [];
      let cost = 0;
      for (const [, i] of brackets.matchAll(/A(\d+)|\)/g)) {
        if (i) shapes.push([dims[i], dims[Number(i) + 1]]);
        else {
          const [[rows, shared], [, columns]] = shapes.splice(-2);
          cost += rows * shared * columns;
          shapes.push([rows, columns]);
        }
      }
      expect(shapes).toHaveLength(1);
      return cost;
    },
  },
  'minimum-path-sum': {
    entry: 'cheapestPath',
    onScreen: (moves) => moves.map(({ state }) => state).reverse(),
    worth({ grid }, items) {
      const path = range(0, items.length, 2).map((at) => items.slice(at, at + 2).map(Number));
      expect(path[0]).toEqual([0, 0]);
      expect(path.at(-1)).toEqual([grid.length - 1, grid[0].length - 1]);
      for (const [[i, j], next] of pairs(path))
        expect([`${i + 1},${j}`, `${i},${j + 1}`]).toContain(String(next));
      return sum(path, ([i, j]) => grid[i][j]);
    },
  },
  'predict-the-winner': {
    entry: 'bestMoves',
    onScreen: (moves) => moves.map(({ option: { role } }) => (role === 'base' ? 'last' : role)),
    /** The answer says only who wins, so the game is held to the lead. */
    best: (input, { cell }) => cell(input, [0, input.nums.length - 1]),
    worth({ nums }, ends) {
      const row = [...nums];
      const taken = ends.map((end) => (end === 'right' ? row.pop() : row.shift()));
      expect(taken).toHaveLength(nums.length);
      return sum(taken, (number, turn) => (turn % 2 ? -number : number));
    },
  },
};
