import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Moment } from '$lib/trace/moment';
import { Recorder } from '$lib/trace/recorder';
import { inSlices } from '$lib/trace/slices';
import { stepsOf } from './lessons';

function fibonacci(n) {
  const recorder = new Recorder();
  const memo = recorder.keyed('fib');
  const fib = (k, role) => {
    if (memo.has([k])) return memo.hit([k], role);
    memo.call([k], role);
    return memo.return(k < 2 ? k : fib(k - 1, 'one') + fib(k - 2, 'two'), 'add');
  };
  return recorder.finish(fib(n));
}

test('a memoised recursion records calls, returns, hits and its tree', () => {
  const trace = fibonacci(3);
  expect(
    stepsOf(trace)
      .map(({ kind, key }) => `${kind} ${key}`)
      .join(', '),
  ).toBe('call 3, call 2, call 1, return 1, call 0, return 0, return 2, hit 1, return 3');
  expect(trace.step(9).reads).toMatchObject([
    { key: [2], role: 'one', value: 1 },
    { key: [1], role: 'two', value: 1 },
  ]);
  const { calls } = trace;
  expect(calls.children(0)).toEqual([1, 4]);
  expect([0, 1, 2, 3, 4].map((call) => calls.isRepeat(call))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect([0, 1, 4, 7, 8, 9].map((step) => calls.at(step))).toEqual([-1, 0, 2, 1, 4, 0]);
  expect([calls.madeBy(9), calls.distinctBy(9)]).toEqual([5, 4]);
});

test('a keyed table takes any key and value, and a step may read across tables', () => {
  const recorder = new Recorder();
  const prices = recorder.table('prices', [2], ([i]) => [0.5, Infinity][i]);
  const seen = recorder.keyed('seen');
  seen.write(['a,b', -1], prices.read([0], 'price'), 'here');
  seen.write(['a', 'b,-1'], 'True', 'here');
  const trace = recorder.finish(true);
  expect(trace.step(1)).toMatchObject({
    value: 0.5,
    reads: [{ table: { name: 'prices' }, value: 0.5 }],
  });
  expect(trace.valueAt(seen.table, ['a,b', -1], 2)).toBe(0.5);
  expect(trace.valueAt(seen.table, ['a', 'b,-1'], 1)).toBeUndefined();
});

test('a seek gives what replaying from the start would', () => {
  const cell = fc.nat(4);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, fc.integer(), fc.array(cell, { maxLength: 3 }))),
      (writes) => {
        const recorder = new Recorder();
        const dp = recorder.table('dp', [5], () => 0);
        for (const [to, value, from] of writes) {
          for (const each of from) dp.read([each], 'any');
          dp.write([to], value, 'here');
        }
        const trace = recorder.finish(0);
        const row = [0, 0, 0, 0, 0];
        writes.forEach(([to, value, from], k) => {
          expect(trace.step(k + 1).reads.map((read) => [read.key[0], read.value])).toEqual(
            from.map((each) => [each, row[each]]),
          );
          row[to] = value;
          expect(row.map((_, each) => trace.valueAt(dp.table, [each], k + 1))).toEqual(row);
        });
      },
    ),
  );
});

test('a method cannot read a cell that is empty or outside its table', () => {
  const dp = new Recorder().table('dp', [2, 2]);
  expect(() => dp.read([0, 1], 'left')).toThrow('no value yet');
  expect(() => dp.read([0, 2], 'left')).toThrow('outside');
});

test('a moment never gives a later value', () => {
  const trace = fibonacci(3);
  const moment = new Moment(trace, 7);
  expect([
    moment.value([2]),
    moment.value([3], 9),
    moment.answer,
    moment.outline(9).value,
    moment.outline(9).reads[0].value,
    new Moment(trace, 8).nextWithoutValue().current.value,
    new Moment(trace, 8).nextWithoutValue().nextWithoutValue().answer,
  ]).toEqual([1, ...Array(6).fill(undefined)]);
});

test('sliced work pauses, and can be abandoned', () => {
  vi.useFakeTimers();
  let rounds = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => rounds * 6);
  const done = vi.fn();
  const stop = inSlices(
    (function* () {
      while (rounds < 100) yield ++rounds;
    })(),
    done,
  );
  stop();
  vi.runAllTimers();
  expect([rounds, done.mock.calls.length]).toEqual([2, 0]);
  clock.mockRestore();
  vi.useRealTimers();
});
