import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { log } from '$lib/progress/log.svelte';
import { progress } from '$lib/progress/progress.svelte';
import { dueAt, dueProblems } from '$lib/progress/schedule';
import { recordPass } from '$lib/progress/writing';
import {
  attemptsAt,
  fileWith,
  load,
  midnight,
  nearTimes,
  noon,
  openBrowser,
  recordAt,
  save,
  SOLVED,
  useBrowser,
} from './browser';

useBrowser();

/** The problems that have passed, and have no attempt. */
const undatedProblems = () =>
  progress.facts
    .flatMap((fact) => /^(.+):rule:found$/.exec(fact)?.[1] ?? [])
    .filter((problem) => log.of(problem).length === 0)
    .sort();

describe('merging', () => {
  const sorted = (attempts) => attempts.map((each) => JSON.stringify(each)).sort();

  function fileOf(attempts) {
    openBrowser();
    for (const { at, ...attempt } of attempts) recordAt(at, attempt);
    return save();
  }

  function merged(...files) {
    openBrowser();
    files.forEach(load);
    return {
      attempts: sorted(Object.values(log.attempts)),
      dates: ['knapsack', 'coin-change'].map((problem) => dueAt(problem, noon())),
      due: dueProblems(noon()),
    };
  }

  test('loses no attempt, adds none twice, and gives one schedule in any order', () => {
    fc.assert(
      fc.property(attemptsAt(nearTimes), attemptsAt(nearTimes), (mine, theirs) => {
        const [a, b] = [fileOf(mine), fileOf(theirs)];
        const all = [a, b].flatMap((file) => Object.values(JSON.parse(file).attempts));
        const both = merged(a, b);
        const passedOn = save();
        expect(both.attempts).toEqual(sorted(all));
        expect(merged(b, a, b)).toEqual(both);
        expect(merged(b, passedOn)).toEqual(both);
      }),
    );
  });

  test('keeps two browsers’ attempts that are alike to the millisecond', () => {
    const attempts = [{ ...SOLVED, at: noon() }];
    const { attempts: kept, dates } = merged(fileOf(attempts), fileOf(attempts));
    expect([kept.length, dates[0]]).toEqual([2, midnight(3)]);
  });

  test('refuses a whole file if an attempt in it is damaged', () => {
    const file = fileWith({ a: { ...SOLVED, at: noon() }, b: { ...SOLVED, at: 'noon' } });
    expect(() => load(file)).toThrow('backup.damaged');
    expect(Object.keys(localStorage)).toEqual([]);
  });
});

// Each was written by the code of the commit that it is named after.
const released = (name) => readFileSync(`tests/released/${name}.json`, 'utf8');
const recordsOf = (commit) => JSON.parse(released(`${commit}.storage`));
/** All but the choices that belong to one browser, which no file carries. */
const workIn = (records) =>
  Object.fromEntries(
    Object.entries(records).filter(([key]) => /:(progress|draft|rule):/.test(key)),
  );

describe('earlier releases', () => {
  test.each([
    ['85e484c', []],
    ['d2731e7', ['rod-cutting']],
    ['8da63ed', ['climbing-stairs', 'knapsack', 'rod-cutting']],
  ])('the records of %s open whole, and their passes get no date', (commit, passed) => {
    openBrowser(recordsOf(commit));
    passed.forEach(recordPass);
    expect({ ...localStorage }).toEqual(recordsOf(commit));
    expect([progress.unreadable, undatedProblems(), dueProblems(noon())]).toEqual([0, passed, []]);

    const file = save();
    openBrowser();
    load(file);
    expect({ ...localStorage }).toEqual(workIn(recordsOf(commit)));
  });

  test.each(['d2731e7', '8da63ed'])('the file of %s opens whole', (commit) => {
    load(released(`${commit}.file`));
    expect({ ...localStorage }).toEqual(workIn(recordsOf(commit)));
    expect(load(released(`${commit}.file`))).toEqual({ facts: 0, drafts: 0, clashes: [] });
  });

  test('a pass with no date joins the schedule at its first review', () => {
    openBrowser(recordsOf('d2731e7'));
    recordAt(noon(), { problem: 'rod-cutting' });
    expect([undatedProblems(), dueAt('rod-cutting', noon())]).toEqual([[], midnight(3)]);
  });
});
