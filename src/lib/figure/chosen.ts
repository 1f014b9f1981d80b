import type { Moment } from '../trace/moment';
import type { Key } from '../trace/key';
import { cellName } from './sheet/plane';
import { hasCell, type Sheet } from './sheet/sheet';
import type { Scene } from './spec';
import type { Explanation } from './explanation';

/** A cell that the reader has asked about, perhaps by way of one of its calls. */
export interface Chosen {
  key: Key;
  call?: number;
}

/** The step that accounts for what was chosen, or 0 if no step has come to it yet. */
export function stepAbout({ key, call }: Chosen, moment: Moment): number {
  if (call !== undefined) return moment.stepOfCall(call);
  const { calls } = moment;
  const state = moment.table.cells.find(key);
  let running = calls.at(moment.step);
  while (running >= 0 && calls.states[running] !== state) running = calls.parents[running];
  return moment.lastWrite(key) || (running >= 0 ? moment.stepOfCall(running) : 0);
}

export function explainUnwritten({ moment, t }: Scene, sheet: Sheet, key: Key): Explanation {
  const value = moment.value(key);
  const isNeeded = hasCell(sheet, moment, key) && !sheet.idle?.(key);
  const state = !isNeeded ? 'unused' : value === undefined ? 'empty' : 'start';
  const cell = cellName(moment.table, key);
  return { sentence: t.rich(`chosen.${state}`, { cell, value: value ?? '' }) };
}
