// The listings that only an activity shows. They are files of their own, so no page carries them.
import { error, json } from '@sveltejs/kit';
import { drillsIn } from '$lib/drill/catalog.server';
import { lessonsIn } from '$lib/lesson/catalog.server';
import { memoListings, programListings } from '$lib/site/listings/generated.server';
import { walkListings } from '$lib/site/listings/walk.server';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

/** By the name of the activity. */
const MAKERS = new Map<string, (id: string) => Promise<object>>([
  ['Walk', walkListings],
  ['Memoized', memoListings],
  ['Programs', programListings],
]);

export const entries: EntryGenerator = () =>
  [...lessonsIn('en'), ...drillsIn('en')].flatMap(({ id, activities }) =>
    activities.filter(({ name }) => MAKERS.has(name)).map(({ name }) => ({ lesson: id, name })),
  );

export const GET: RequestHandler = async ({ params }) => {
  const make = MAKERS.get(params.name) ?? error(404);
  return json(await make(params.lesson));
};
