import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import ts from 'typescript';
import { afterAll, describe, expect, test } from 'vitest';
import { listingsOf } from '$lib/listings/load.server';
import { bestLead, countSigns, games, puzzles } from './brute-force';

const folder = mkdtempSync(join(tmpdir(), 'listings-'));
afterAll(() => rmSync(folder, { recursive: true }));

const LESSONS = {
  'predict-the-winner': {
    entry: 'predictTheWinner',
    cases: [
      ...fc.sample(games),
      { nums: [1, 1, 1, 3, 1] },
      { nums: [1e9, -1e9, 1e9, -1e9, 1e9, 0] },
    ],
    right: ({ nums }) => Number(bestLead(nums) >= 0),
  },
  'target-sum': {
    entry: 'findTargetSumWays',
    cases: [
      ...fc.sample(puzzles),
      { nums: [100], target: -200n },
      { nums: [1, 2, 3, 4, 5], target: 3n },
    ],
    right: countSigns,
  },
};

const lines = (output) => String(output).trim().split('\n').map(Number);

/** Each runs the text that the Copy button gives, on lists of arguments. */
const RUNNERS = {
  py: {
    needs: 'python3',
    run(source, entry, calls) {
      const main = `for args in ${JSON.stringify(calls)}: print(int(Solution().${entry}(*args)))`;
      return lines(execFileSync('python3', ['-c', `${source}\n${main}`]));
    },
  },
  cpp: {
    needs: 'g++',
    run(source, entry, calls) {
      const body = calls.map(
        ([nums, ...rest]) =>
          `{ vector<int> v{${nums}}; printf("%d\\n", Solution().${entry}(${['v', ...rest]})); }`,
      );
      const [file, program] = [join(folder, 'main.cpp'), join(folder, 'main')];
      writeFileSync(file, `${source}\n#include <cstdio>\nint main() {\n${body.join('\n')}\n}`);
      execFileSync('g++', [
        '-std=c++17',
        '-Wall',
        '-Werror',
        '-pedantic',
        '-D_GLIBCXX_ASSERTIONS',
        file,
        '-o',
        program,
      ]);
      return lines(execFileSync(program));
    },
  },
  ts: {
    needs: process.execPath,
    run(source, entry, calls) {
      const solve = new Function(
        `${ts.transpile(source, { target: 'es2022' })}; return ${entry};`,
      )();
      return calls.map((args) => Number(solve(...args)));
    },
  },
};

describe.each(Object.entries(LESSONS))('%s', async (lesson, { entry, cases, right }) => {
  const calls = cases.map(({ nums, target }) =>
    target === undefined ? [nums] : [nums, Number(target)],
  );

  describe.each(Object.entries(await listingsOf(lesson)))('%s', (method, listings) => {
    const claim = method === 'forward' ? 'is wrong, as the lesson says' : 'agrees with brute force';

    test.for(Object.keys(RUNNERS))(`in %s ${claim}`, (language, { skip }) => {
      const { needs, run } = RUNNERS[language];
      if (!process.env.CI && spawnSync(needs, ['--version']).error)
        skip(`${needs} is not installed`);
      const answers = run(listings[language].source, entry, calls);
      if (method === 'forward') expect(answers.slice(-2)).toEqual([0, 23]);
      else expect(answers).toEqual(cases.map(right));
    });
  });
});
