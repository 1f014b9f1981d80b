import { loadMessages } from '$lib/i18n/catalog';
import { languages } from '$lib/listings/listing';
import { loadListings } from '$lib/listings/load';
import { judgeOf } from '$lib/playground/check/judge';
import { entryOf } from '$lib/playground/starters';
import { Slips } from '$lib/practice/slips';
import { translator } from '$lib/i18n/translate';

/** Every lesson's problem, found as the site finds them. */
export const problems = Object.fromEntries(
  Object.entries(
    import.meta.glob('/src/lib/problems/*/problem.ts', { eager: true, import: 'problem' }),
  ).map(([path, problem]) => [path.split('/').at(-2), problem]),
);

const domains = import.meta.glob('/src/lib/problems/*/domain.ts', { import: 'domain' });
const checks = import.meta.glob('/src/lib/problems/*/judge.ts', { import: 'checks' });

export async function judgeFor(id) {
  return judgeOf(
    problems[id],
    await domains[`/src/lib/problems/${id}/domain.ts`](),
    entryOf((await loadListings(id, 'py')).table.source),
    await checks[`/src/lib/problems/${id}/judge.ts`]?.(),
  );
}

export async function translatorFor(locale, lesson, areas = ['figure', 'input']) {
  const catalogs = await Promise.all(areas.map((area) => loadMessages(locale, area, lesson)));
  return translator(Object.assign({}, ...catalogs));
}

export async function slipsOf(lesson) {
  return new Slips(problems[lesson], (await problems[lesson].practice()).practice);
}

/** By method, and then by language. */
export async function listingsOf(lesson) {
  const all = {};
  for (const language of Object.keys(languages)) {
    for (const [method, listing] of Object.entries(await loadListings(lesson, language))) {
      (all[method] ??= {})[language] = listing;
    }
  }
  return all;
}

/** Options for a sweep over all problems: only the two original lessons stay in `npm test`. */
export const sweepOf = (id) => ({
  tags: ['predict-the-winner', 'target-sum'].includes(id) ? [] : ['thorough'],
});

export const stepsOf = (trace) => Array.from({ length: trace.length }, (_, k) => trace.step(k + 1));
