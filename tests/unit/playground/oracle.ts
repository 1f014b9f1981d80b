// What a program's tables really held, found by watching plain Python with sys.settrace.
// It shares nothing with the recorder.
import { expect } from 'vitest';
import { planeOf } from '$lib/figure/sheet/plane';
import { pyodide } from './python';

const watch = pyodide.runPython(`
import json, sys

def cells(value, width, key=()):
    if len(key) >= width:
        return {','.join(map(str, key)): repr(value)}
    pairs = enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else ()
    found = {}
    for part, inner in pairs:
        parts = part if type(part) is tuple else (part,)
        found |= cells(inner, width, key + tuple(map(repr, parts)))
    return found

def watch(source, call, variables, width):
    names, states = {}, []
    exec('from collections import *\\nfrom heapq import *\\nfrom math import inf', names)
    exec(compile(source, 'watched', 'exec'), names)
    def trace(frame, event, argument):
        if frame.f_code.co_filename != 'watched':
            return None
        frame.f_trace_opcodes = True
        state = [cells(frame.f_locals[name], width) for name in variables.split() if name in frame.f_locals]
        if state and states[-1:] != [state]:
            states.append(state)
        return trace
    sys.settrace(trace)
    try:
        eval(call, names)
    finally:
        sys.settrace(None)
    return json.dumps(states)
watch`);

/** The cells drawn at a step: of the whole table or, if rows take turns, of the current row. */
function drawn(trace, step) {
  const [table] = trace.tables;
  const plane = planeOf(table);
  const round = trace.step(step).key[0];
  const cells = {};
  for (let row = 0; row < plane.rows.length; row++) {
    for (let column = 0; column < plane.columns.length; column++) {
      const key = plane.keyAt({ row, column });
      const value = trace.valueAt(table, key, step);
      if (value === undefined || (trace.byRound && key[0] !== round)) continue;
      cells[key.slice(Number(trace.byRound)).join()] = String(value);
    }
  }
  return cells;
}

/** Holds each step's picture to a real state of one of `variables`, in order, up to the last. */
export function expectRealStates(trace, source, call, variables) {
  const width = trace.step(1).key.length - Number(trace.byRound);
  const states = JSON.parse(watch(source, call, variables, width));
  let [at, cells] = [0, {}];
  for (let step = 1; step <= trace.length; step++) {
    cells = drawn(trace, step);
    // Of the cells that one event brings, those whose steps are still to come are left blank.
    const isWhole = step === trace.length || trace.eventOf(step + 1) !== trace.eventOf(step);
    const matches = (real) =>
      Object.entries(cells).every(([key, value]) => real[key] === value) &&
      (!isWhole || Object.keys(real).length === Object.keys(cells).length);
    while (at < states.length && !states[at].some(matches)) at++;
    expect(at, `step ${step} shows ${JSON.stringify(cells)} for\n${source}`).toBeLessThan(
      states.length,
    );
  }
  expect(states.at(-1), source).toContainEqual(cells);
}
