import { describe, expect, test, vi } from 'vitest';
import {
  recordCodeHelp,
  recordCodePass,
  recordLinkedCode,
  recordRestart,
} from '$lib/progress/coding';
import { log } from '$lib/progress/log.svelte';
import { progress } from '$lib/progress/progress.svelte';
import { howWritten, recordHelp, recordPass } from '$lib/progress/writing';
import { whereNext } from '$lib/site/course/entry';
import { noon, openBrowser, recordAt, reload, save, SOLVED, useBrowser } from './browser';

useBrowser();

const times = () => log.of('knapsack').map(({ at }) => at);
const helps = () => log.of('knapsack').map(({ help }) => help);

describe('the log', () => {
  test('gives a problem’s attempts oldest first, after a reload too', () => {
    recordAt(noon(5), { seconds: 90 });
    recordAt(noon(2), { solved: false });
    recordAt(noon(3), { problem: 'coin-change' });
    reload();
    expect(log.of('knapsack')).toEqual([
      { ...SOLVED, at: noon(2), solved: false },
      { ...SOLVED, at: noon(5), seconds: 90 },
    ]);
  });

  test('keeps one attempt a day of each kind', () => {
    for (const changes of [{ solved: false }, {}, { help: ['hint-1'] }, { how: 'code' }, {}])
      recordAt(noon(), changes);
    expect(log.of('knapsack')).toHaveLength(3);
  });

  test('an attempt that does not fit is reported, saved to a file, and stored once there is room', () => {
    localStorage.setFull(true);
    recordAt(noon());
    expect(progress.refused).toBe(true);
    reload();
    expect(Object.values(log.unsaved)).toEqual([{ ...SOLVED, at: noon() }]);
    expect(JSON.parse(save()).attempts).toEqual(log.unsaved);

    localStorage.setFull(false);
    reload();
    expect([times(), log.unsaved, Object.keys(sessionStorage)]).toEqual([[noon()], {}, []]);
  });

  test('with all storage blocked, the page keeps its attempts and reports it', () => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(globalThis, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    recordPass('knapsack');
    expect([times(), progress.refused, progress.blocked]).toEqual([[noon()], true, true]);
  });

  test('unreadable records are counted, and stay until the log is cleared', () => {
    const records = {
      'cell-by-cell:attempt:a': '{broken',
      'cell-by-cell:attempt:b': JSON.stringify({ version: 2, ...SOLVED, at: noon() }),
      'cell-by-cell:attempt:c': JSON.stringify({ version: 1, ...SOLVED, at: null }),
    };
    openBrowser(records);
    recordAt(noon());
    expect([log.unreadable, times()]).toEqual([3, [noon()]]);
    expect({ ...localStorage }).toMatchObject(records);
    log.clear();
    expect([log.isEmpty, Object.keys(localStorage)]).toEqual([true, []]);
  });
});

describe('a recurrence', () => {
  test('is an attempt the first time that it passes, with the help so far', () => {
    recordHelp('knapsack', 'parts');
    recordHelp('knapsack', 'hint-1');
    recordPass('knapsack');
    vi.setSystemTime(noon(9));
    recordHelp('knapsack', 'solution');
    recordPass('knapsack');
    expect(log.of('knapsack')).toEqual([{ ...SOLVED, at: noon(), help: ['hint-1', 'parts'] }]);
    expect(howWritten('knapsack')).toBe('helped');
  });
});

describe('code', () => {
  function passOn(day, code) {
    vi.setSystemTime(noon(day));
    reload();
    recordCodePass('knapsack', code);
  }

  test('that has passed is no new attempt until more than its spacing changes', () => {
    passOn(0, 'return a+b');
    passOn(3, 'return a + b\n');
    recordRestart('knapsack');
    passOn(4, 'return a+b');
    expect(log.of('knapsack')).toEqual([{ ...SOLVED, at: noon(), how: 'code' }]);
  });

  test('that grew from an earlier answer had help, and code from scratch had none', () => {
    recordCodeHelp('knapsack', 'repair');
    passOn(0, 'first');
    passOn(3, 'first, changed');
    recordCodeHelp('knapsack', 'solution');
    recordRestart('knapsack');
    passOn(9, 'second');
    expect(helps()).toEqual([['repair'], ['earlier'], []]);
  });

  test('had help if it was begun again after a look at our solution', () => {
    recordCodeHelp('knapsack', 'solution');
    recordRestart('knapsack');
    passOn(0, 'from memory');
    expect(helps()).toEqual([['solution']]);
  });

  test('from a link is no attempt, and is help once it is changed', () => {
    recordLinkedCode('knapsack', 'theirs');
    passOn(0, 'theirs');
    passOn(1, 'theirs, changed');
    expect([times(), helps()]).toEqual([[noon(1)], [['link']]]);
  });

  test('is charged with the help of the problem’s page only if nothing has passed', () => {
    recordHelp('knapsack', 'hint-1');
    passOn(0, 'first');
    recordRestart('knapsack');
    passOn(5, 'second');
    expect(helps()).toEqual([['hint-1'], []]);
  });

  test('does not begin a lesson, nor make its recurrence helped', () => {
    recordCodeHelp('knapsack', 'repair');
    passOn(0, 'first');
    expect(progress.hasBegun('knapsack')).toBe(false);
    recordPass('knapsack');
    expect(howWritten('knapsack')).toBe('unaided');
  });
});

test('after work on a problem outside the course, Continue leads to the furthest page begun', () => {
  const course = ['first', 'second', 'third'].map((id) => ({ id, questions: ['q'] }));
  progress.add('second', 'exercise', '1');
  progress.workOn('elsewhere', 'write');
  reload();
  expect(whereNext(course).id).toBe('second');
});
