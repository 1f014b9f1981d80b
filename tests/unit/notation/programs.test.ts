/** @module-tag thorough */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { languages } from '$lib/listings/listing';
import { programOf } from '$lib/notation/emit/program';
import { Fault, orFault } from '$lib/notation/fault';
import { scheduleOf } from '$lib/notation/schedule/schedule';
import { atOnce } from '$lib/trace/slices';
import { judgeFor, samplesOf } from '$lib/whiteboard/judge';
import { EXAMPLES } from '$lib/whiteboard/examples';
import { problemsIn } from '$lib/whiteboard/problems.server';
import { casesOf } from '../brute-forces';
import { drillIds } from '../drills';
import { problems } from '../lessons';
import { callsOf, runners } from '../listings/runners';
import { inputsFor, runOf, wordsIn } from './boards';
import { expressionsOf, INPUTS } from './expressions';
import { course } from '../facts';
import { BY_LEARNERS } from './learners';
import { others } from './recurrences';
import { printedBy } from './whole-programs';

const t = wordsIn();
const root = mkdtempSync(join(tmpdir(), 'programs-'));
afterAll(() => rmSync(root, { recursive: true }));
const folderFor = (language) => mkdtempSync(join(root, language));

const methodsOf = (run, samples) =>
  [atOnce(scheduleOf(run, samples)), 'memo', 'stack'].filter(Boolean);
const nameOf = (method) => (typeof method === 'string' ? method : 'loops');

// drill-programs.test.ts has the practice problems.
const lessons = (await problemsIn('en')).filter(({ id }) => !drillIds.includes(id));
const plans = await Promise.all(
  lessons.map(async ({ id, signature }) => {
    const run = runOf(course[id], inputsFor(id));
    const judge = await judgeFor({ id, signature, lesson: { problem: problems[id] } });
    const samples = atOnce(samplesOf(run.formula, judge, problems[id]));
    return { id, run, signature, methods: methodsOf(run, samples) };
  }),
);

describe.each(Object.keys(languages))('the programs in %s', (language) => {
  beforeEach(({ skip }) => {
    const { needs } = runners[language];
    if (!process.env.CI && spawnSync(needs, ['--version']).error) skip(`${needs} is not installed`);
  });

  async function expectToPrintTheirAnswers(jobs) {
    const sources = jobs.map(({ run, method }) => programOf(run, { language, method }, t));
    const lines = (await printedBy[language](sources, folderFor(language))).trim().split('\n');
    expect(jobs.map(({ name }, k) => `${name} → ${lines[k].toLowerCase()}`)).toEqual(
      jobs.map(({ name, run }) => `${name} → ${run.answer}`),
    );
  }

  test("for the course's problems agree with brute force", async () => {
    const jobs = plans.flatMap(({ id, run, signature, methods }) =>
      methods.map((method) => ({
        name: `${id} ${nameOf(method)}`,
        source: programOf(run, { language, method, signature }, t),
        entry: signature.name,
        calls: callsOf(id, casesOf(id).cases),
        answers: casesOf(id).answers,
      })),
    );
    const rows = await runners[language].run(jobs, folderFor(language));
    jobs.forEach(({ name, answers }, k) => expect.soft(rows[k], name).toEqual(answers));
  }, 120_000);

  test('for other texts print what the interpreter gives', async () => {
    const texts = [
      ...Object.entries({ ...others, ...BY_LEARNERS }).map(([name, [text]]) => [name, text]),
      ...Object.entries(EXAMPLES),
    ];
    const jobs = texts.flatMap(([name, text]) => {
      const run = runOf(text);
      if (language !== 'py' && run.largest > Number.MAX_SAFE_INTEGER) return [];
      return methodsOf(run).map((method) => ({ name: `${name} ${nameOf(method)}`, run, method }));
    });
    await expectToPrintTheirAnswers(jobs);
  }, 120_000);

  test('for random expressions print what the interpreter gives', async () => {
    const { number, truth } = expressionsOf(true);
    const jobs = fc.sample(fc.oneof(number, truth), 200).flatMap((name) => {
      const run = orFault(() => runOf(`${INPUTS}\nanswer = ${name}`));
      return run instanceof Fault || run.largest >= 2 ** 31 ? [] : { name, run, method: 'memo' };
    });
    expect(jobs.length).toBeGreaterThan(150);
    await expectToPrintTheirAnswers(jobs);
  }, 120_000);
});

test('a program says so when the numbers of this input are too large for its language', () => {
  const run = runOf(others['climbing 100 stairs'][0]);
  const warned = Object.keys(languages).filter((language) =>
    programOf(run, { language, method: 'memo' }, t).includes(String(run.answer)),
  );
  expect(warned).toEqual(['java', 'cpp', 'ts']);
});

test('the recurrences of the course have plain loops, unless an index comes from a search or a set', () => {
  const unproved = [
    'job-scheduling',
    'minimum-cost-for-tickets',
    'travelling-salesman',
    'matchsticks-to-square',
  ];
  const without = plans.filter(({ methods }) => methods.length < 3).map(({ id }) => id);
  expect(without.filter((id) => !unproved.includes(id))).toEqual([]);
});
