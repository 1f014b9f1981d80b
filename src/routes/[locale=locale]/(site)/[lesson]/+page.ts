import type { Component } from 'svelte';
import { filesOf } from 'virtual:lesson-files';
import { loadLesson } from '$lib/lesson/load';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data, params }) => {
  const [figures, { default: Prose }] = await Promise.all([
    loadLesson(data.lesson, params.locale),
    filesOf(params.lesson).then((files) =>
      files[`./${params.locale}.md`]<{ default: Component }>(),
    ),
  ]);
  return { ...data, figures, Prose };
};
