import { csvFormatRows } from 'd3';
import type { Translate } from '../i18n/translate';
import { mainSolver } from '../lesson/problem';
import { exerciseSlips } from '../practice/exercise';
import type { Slips } from '../practice/slips';
import { Moment } from '../trace/moment';
import { isInfinite, type Value } from '../values/value';
import type { Variant } from './variant';

/** Without this mark, Excel reads UTF-8 as some other encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** A spreadsheet would run text that begins like a formula. */
export function cellOf(value: Value | undefined = ''): string {
  const text = isInfinite(value) ? String(value).replace('Infinity', '∞') : String(value);
  return /^[=+\-@\t\r]/.test(text) && !/^-\d+$/.test(text) ? `'${text}` : text;
}

export function csvOf(rows: (Value | undefined)[][]): string {
  return `${BYTE_ORDER_MARK}${csvFormatRows(rows.map((row) => row.map((each) => cellOf(each))))}\n`;
}

/** A row for each variant. Inputs are in Python's brackets and quotes, so none passes for a date. */
export function answersCsv(slips: Slips, variants: Variant[], t: Translate): string {
  const fields = Object.entries(slips.problem.fields);
  const ids = exerciseSlips(slips);
  const isPlanted = variants.some(({ planted }) => planted);
  const head = [
    t('csv.variant'),
    ...fields.map(([name]) => name),
    t('csv.answer'),
    ...(isPlanted ? ['cell', 'shown', 'right', 'slip'].map((key) => t(`csv.${key}`)) : []),
    ...ids.map((id) => t(`slip.${id}.name`)),
  ];
  const rows = variants.map(({ number, input, trace, symptoms, planted }) => [
    number,
    ...fields.map(([name, field]) => field.literal(input[name])),
    trace.answer,
    ...(planted
      ? [
          mainSolver(slips.problem).namer(input)(planted.first.state),
          planted.first.value,
          new Moment(trace, trace.length).value(planted.first.state),
          planted.ids.map((id) => t(`slip.${id}.name`)).join(' / '),
        ]
      : []),
    ...ids.map(
      (id) => symptoms.find((each) => each.id === id && each.answer !== trace.answer)?.answer,
    ),
  ]);
  return csvOf([head, ...rows]);
}
