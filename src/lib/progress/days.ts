// Days on the reader's own calendar, numbered from 1 January 1970.
const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export function dayOf(time: number): number {
  return Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE) / DAY);
}

/** The midnight at which a day begins. */
export function startOf(day: number): number {
  return new Date(1970, 0, 1 + day).getTime();
}
