/** @module-tag thorough */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { lessonsIn } from '$lib/lesson/catalog.server';
import { mainSolver } from '$lib/lesson/problem';
import { languages } from '$lib/listings/listing';
import { walkBack } from '$lib/recurrence/walk';
import { memoListings } from '$lib/site/listings/generated.server';
import { walkListings } from '$lib/site/listings/walk.server';
import { record } from '$lib/trace/method';
import { Moment } from '$lib/trace/moment';
import { bruteForces, casesOf } from './brute-forces';
import { problems } from './lessons';
import { callsOf, runners } from './listings/runners';
import { walks } from './facts';

const root = mkdtempSync(join(tmpdir(), 'activity-listings-'));
afterAll(() => rmSync(root, { recursive: true }));

const idsWhere = (wanted) =>
  lessonsIn('en')
    .filter(wanted)
    .map(({ id }) => id);
const idsWith = (activity) =>
  idsWhere(({ activities }) => activities.some(({ name }) => name === activity));

/** The moves that the Walk activity plays. */
function movesOf(id, input) {
  const solver = mainSolver(problems[id]);
  const trace = record(solver.run, input);
  return walkBack(solver.recurrence(input), solver.reader(input, new Moment(trace, trace.length)));
}

test('every challenge shows a memoized listing', () => {
  expect(idsWith('Memoized')).toEqual(idsWhere(({ challenge }) => challenge));
});

describe.each(Object.keys(languages))('in %s', (language) => {
  const { needs, run } = runners[language];
  const answersTo = (jobs) => run(jobs, mkdtempSync(join(root, language)));

  beforeEach(({ skip }) => {
    if (!process.env.CI && spawnSync(needs, ['--version']).error) skip(`${needs} is not installed`);
  });

  test('a walk back returns the solution on screen, which is legal and best', async () => {
    const jobs = await Promise.all(
      idsWith('Walk').map(async (id) => {
        const { source } = (await walkListings(id))[language];
        const { cases } = casesOf(id);
        return { id, cases, source, entry: walks[id].entry, calls: callsOf(id, cases) };
      }),
    );
    const rows = await answersTo(jobs);
    jobs.forEach(({ id, cases }, job) => {
      const { onScreen, worth, best = bruteForces[id].answer } = walks[id];
      cases.forEach((input, k) => {
        const [given, name] = [rows[job][k], `${id} ${JSON.stringify(input)}`];
        expect(given, name).toBe(String(onScreen(movesOf(id, input), input)));
        const items = given ? given.split(',') : [];
        expect(String(worth(input, items)), name).toBe(String(best(input, bruteForces[id])));
      });
    });
  });

  test.for(idsWith('Walk'))('every move of %s lights a line', async (id) => {
    const places = (await walkListings(id))[language].lines.flatMap((line) => line.places);
    const roles = casesOf(id).cases.flatMap((input) =>
      movesOf(id, input).map(({ option }) => option.role),
    );
    expect(places).toEqual(expect.arrayContaining(['start', ...new Set(roles)]));
  });

  test('a memoized listing agrees with brute force', async () => {
    const jobs = await Promise.all(
      idsWith('Memoized').map(async (id) => {
        const { source } = (await memoListings(id))[language];
        const { entry, cases, answers } = casesOf(id);
        return { id, answers, source, entry, calls: callsOf(id, cases) };
      }),
    );
    const rows = await answersTo(jobs);
    jobs.forEach(({ id, answers }, job) => expect.soft(rows[job], id).toEqual(answers));
  });
});
