<!-- One figure or activity for an iframe. Unlike a lesson's page, it never scrolls or takes the focus. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { loadMessages } from '$lib/i18n/catalog';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { Lesson, setLesson } from '$lib/lesson/lesson.svelte';
  import { address } from '$lib/links/address.svelte';
  import type { Link } from '$lib/links/fragment';
  import { activityId } from '$lib/links/parts';
  import { pathTo } from '$lib/links/paths';
  import type { ActivityTag } from '$lib/markdown/activities';
  import Activity from '$lib/page/Activity.svelte';
  import CourseFigure from '$lib/page/Figure.svelte';
  import EmbedPage from '$lib/site/EmbedPage.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { locale, t } = getLanguage();
  const figures = untrack(() => data.figures);
  const { Figure = CourseFigure } = figures;
  /** A challenge has exercises too, though not on its page. */
  const exercise = 'practice' in figures.problem ? [{ name: 'Exercise', standalone: true }] : [];
  const activities = [...figures.activities, ...exercise];

  /** Unknown until the page runs, because a server never sees the fragment. */
  let link: Pick<Link, 'method' | 'from' | 'to' | 'theme'> | undefined = $state.raw();
  /** The input that the link gave, for which its steps were chosen. */
  let linked = figures.problem.defaults;
  let activity: ActivityTag | undefined = $state.raw();

  t.add(figures.messages);
  const lesson: Lesson = setLesson(
    new Lesson(figures, () => link && address.write(fragment(link))),
  );
  const lessonPath = pathTo(locale.id, lesson.id);

  function fragment(shown: Partial<Link> & Pick<Link, 'method'>): string {
    const at = activity && activityId(activity.name);
    return lesson.fragment(shown.method, { ...shown, notes: lesson.notes, at });
  }

  function open(): void {
    const { method, from, to, theme } = lesson.open(location.hash, true);
    link = { method, from, to, theme };
    linked = lesson.input;
    activity = activities.find(({ name }) => activityId(name) === lesson.at);
    Object.assign(lesson.players[method], { from: from ?? 0, to: to ?? Infinity });
    document.documentElement.style.colorScheme = theme ?? '';
  }

  /** An activity's link to a figure opens the lesson, and leaves the activity where it is. */
  function sendToLesson({ target }: MouseEvent): void {
    const anchor = (target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
    if (anchor) Object.assign(anchor, { href: lessonPath + anchor.hash, target: '_blank' });
  }

  // On a smaller input the run may end before the steps begin, and then it is shown whole.
  $effect(() => {
    if (!link?.from || lesson.input === linked) return;
    const player = lesson.players[link.method];
    if (!player.recorded || player.recorded.trace.length > link.from) return;
    link = { ...link, from: undefined, to: undefined };
    Object.assign(player, { from: 0, to: Infinity }).seek(0);
  });

  onMount(open);
</script>

<svelte:window onhashchange={open} />

<EmbedPage
  title={data.shown.title}
  description={data.shown.summary}
  href="{lessonPath}{link ? fragment({ method: link.method }) : ''}"
  linkText={t('site.openLesson', { lesson: lesson.title })}
  onclickcapture={sendToLesson}
>
  {#if activity}
    {#await loadMessages(locale.id, 'activities', lesson.id).then(t.add) then}
      <p><Rich text={t.rich('problem.statement')} /></p>
    {/await}
    {#key activity}<Activity {...activity} />{/key}
  {:else if link}
    {#key link.method}<Figure method={link.method} />{/key}
  {/if}
</EmbedPage>

<style>
  p {
    margin: 0.4rem 0.6rem;
    font-size: 0.94rem;
    line-height: 1.4;
  }
</style>
