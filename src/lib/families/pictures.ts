// What the pictures of many problems have in common.
import type { Sheet, Strip } from '../figure/sheet/sheet';
import type { Scene, TreeLabels } from '../figure/spec';
import type { Translate } from '../i18n/translate';
import type { State } from '../recurrence/recurrence';

/** Dresses a table at one step. `state` is the one to pick out, if any. */
export type SheetOf<I> = (scene: Scene<I>, state: State | undefined) => Sheet;

export type StripOf<I> = (scene: Scene<I>, state: State | undefined) => Strip;

export type TreeOf<I> = (scene: Scene<I>) => TreeLabels;

/** A table of one row, whose cell `last` is the answer. */
export function rowSheet(columnName: string, last: number, t: Translate): Sheet {
  return { columnName, rowLabel: () => 'dp', mark: { key: [last], label: t('cell.answer') } };
}

/** The same row, under the name that a memo has in the code. */
export const asMemo = (sheet: Sheet): Sheet => ({ ...sheet, rowLabel: () => 'memo' });

/** Calls of one index, written `i=3`. The message `key` describes one, with a slot of that name. */
export function indexTree(name: string, largest: number, key: string, t: Translate): TreeLabels {
  return {
    width: `${name}=${largest}`.length,
    label: ([index]) => `${name}=${index}`,
    describe: ([index]) => t(key, { [name]: index }),
  };
}

/** Calls of two indexes, written `(3,4)`. */
export function pairTree(largest: State, describe: TreeLabels['describe']): TreeLabels {
  return { width: `(${largest})`.length, label: (key) => `(${key})`, describe };
}
