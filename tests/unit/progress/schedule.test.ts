import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { dayOf } from '$lib/progress/days';
import { log } from '$lib/progress/log.svelte';
import { dueAt, dueProblems } from '$lib/progress/schedule';
import {
  attemptsAt,
  fileWith,
  load,
  midnight,
  nearTimes,
  noon,
  openBrowser,
  recordAt,
  SOLVED,
  useBrowser,
} from './browser';

useBrowser();

/** The intervals, in days, of a problem that is solved each time on the day that it is due. */
function intervals(count, changes) {
  let day = 0;
  return Array.from({ length: count }, () => {
    recordAt(noon(day), changes);
    const interval = dayOf(dueAt('knapsack', noon(day))) - dayOf(noon(day));
    day += interval;
    return interval;
  });
}

describe('the schedule', () => {
  test.each([
    ['no help', {}, [3, 14, 57, 180, 181]],
    ['a hint', { help: ['hint-1'] }, [2, 4, 9, 15, 23]],
    ['our solution', { help: ['hint-1', 'solution'] }, [1, 1, 1, 1, 1]],
    ['giving up', { solved: false }, [1, 1, 1, 1, 1]],
  ])('has the documented intervals for %s', (_, changes, expected) => {
    expect(intervals(5, changes)).toEqual(expected);
  });

  // Los Angeles changes its clocks on day 13.
  test.each(['America/Los_Angeles', 'Asia/Taipei', 'Pacific/Kiritimati'])(
    'makes a problem due at midnight in %s, however late it was solved',
    (zone) => {
      vi.stubEnv('TZ', zone);
      recordAt(midnight(12), { problem: 'early' });
      recordAt(midnight(13) - 1, { problem: 'late' });
      expect(dueProblems(midnight(15) - 1)).toEqual([]);
      expect(dueProblems(midnight(15))).toEqual(['early', 'late']);
    },
  );

  test('puts the most overdue first, and leaves out what is not due', () => {
    recordAt(noon(0), { problem: 'a' });
    recordAt(noon(1), { problem: 'b', solved: false });
    recordAt(noon(4), { problem: 'c' });
    expect(dueProblems(noon(5))).toEqual(['b', 'a']);
    expect(dueAt('untried', noon(5))).toBeUndefined();
  });

  test('counts only a day’s first attempt', () => {
    recordAt(noon(), { solved: false });
    recordAt(noon() + 1);
    recordAt(noon() + 2, { how: 'code' });
    expect(dueAt('knapsack', noon())).toBe(midnight(1));
  });
});

describe('a wrong clock', () => {
  test.each([
    ['in 1970', 0],
    ['in 2099', Date.UTC(2099, 0)],
  ])('a problem solved %s is due today, and a review sets it right', (_, at) => {
    recordAt(at);
    expect(dueAt('knapsack', noon())).toBe(midnight(0));
    recordAt(noon());
    expect([dueAt('knapsack', noon()), log.of('knapsack').length]).toEqual([midnight(3), 2]);
  });

  test('that is still wrong gives a schedule of its own, and leaves the true one alone', () => {
    recordAt(noon());
    recordAt(0);
    expect(dayOf(dueAt('knapsack', 0))).toBe(dayOf(0) + 3);
    expect(dueAt('knapsack', noon())).toBe(midnight(3));
  });

  test('an attempt with nonsense numbers is loaded, and its date can be printed', () => {
    const file = fileWith({ a: { ...SOLVED, at: 'AT', seconds: -5 } }).replace('"AT"', '1e999');
    load(file);
    const [{ at, seconds }] = log.of('knapsack');
    expect([new Date(at).getUTCFullYear(), seconds]).toEqual([275760, undefined]);
    expect(dueProblems(noon())).toEqual(['knapsack']);
  });

  const clocks = fc.oneof(
    nearTimes,
    fc.integer({ min: -4000, max: 4000 }).map(noon),
    fc.date({ min: new Date(0), max: new Date('9999'), noInvalidDate: true }).map(Number),
  );
  const anyTimes = fc.oneof(clocks, fc.double({ noNaN: true, noDefaultInfinity: true }));

  test('whatever the dates, nothing is lost and nothing is more than 183 days away', () => {
    fc.assert(
      fc.property(attemptsAt(anyTimes), clocks, (attempts, now) => {
        openBrowser();
        load(fileWith(attempts));
        expect(Object.keys(log.attempts)).toHaveLength(attempts.length);
        for (const { problem } of attempts) {
          const due = dueAt(problem, now);
          expect(dayOf(due) - dayOf(now)).toBeLessThanOrEqual(183);
          expect(dueProblems(now).includes(problem)).toBe(due <= now);
        }
      }),
    );
  });

  test('however the clock jumps, a problem is not due on the day that it was reviewed', () => {
    fc.assert(
      fc.property(attemptsAt(clocks), (attempts) => {
        openBrowser();
        for (const { at, ...attempt } of attempts) {
          recordAt(at, attempt);
          expect(dueProblems(at)).not.toContain(attempt.problem);
        }
      }),
    );
  });
});
