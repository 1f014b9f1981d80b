// When one problem comes back, worked out from its attempts alone. docs/storage.md has the rules.
import { createEmptyCard, fsrs, type Grade, Rating } from 'ts-fsrs';
import { DAY, dayOf, startOf } from './days';
import type { LoggedAttempt } from './stored-attempt';

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false, maximum_interval: 180 });

/** A date further from today than these many days shows that a clock was, or is, wrong. */
const MOST_AHEAD = 1;
const MOST_BEHIND = 3650;

function gradeOf({ solved, help }: LoggedAttempt): Grade {
  if (!solved || help.includes('solution')) return Rating.Again;
  return help.length > 0 ? Rating.Hard : Rating.Good;
}

/** Each day's first grade, oldest first. Later attempts that day show nothing about memory. */
function dailyGrades(attempts: LoggedAttempt[]): Map<number, Grade> {
  const grades = new Map<number, Grade>();
  // The lower grade settles a tie, so that the order in which logs were merged does not matter.
  for (const attempt of attempts.toSorted((a, b) => a.at - b.at || gradeOf(a) - gradeOf(b))) {
    const day = dayOf(attempt.at);
    if (!grades.has(day)) grades.set(day, gradeOf(attempt));
  }
  return grades;
}

/** The midnight from which it is due: today's, if none of the dates can be believed. */
export function nextReview(attempts: LoggedAttempt[], now: number): number {
  const today = dayOf(now);
  const believed = attempts.filter(
    ({ at }) => dayOf(at) >= today - MOST_BEHIND && dayOf(at) <= today + MOST_AHEAD,
  );
  // The library counts days in UTC, so each of the reader's days is given as that day in UTC.
  let card = createEmptyCard(new Date(today * DAY));
  for (const [day, grade] of dailyGrades(believed))
    card = scheduler.next(card, new Date(day * DAY), grade).card;
  return startOf(card.due.getTime() / DAY);
}
