import type { Component } from 'svelte';
import { loadLesson } from '$lib/lesson/load';
import type { PageLoad } from './$types';

const texts = import.meta.glob<Component>('/content/*/*.md', { import: 'default' });

export const load: PageLoad = async ({ data, params }) => {
  const [figures, Prose] = await Promise.all([
    loadLesson(data.lesson, params.locale, data.listings),
    texts[`/content/${params.lesson}/${params.locale}.md`](),
  ]);
  return { lesson: data.lesson, figures, Prose };
};
