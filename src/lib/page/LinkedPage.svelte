<!-- Gives the figures inside it one lesson to share, and keeps the reader's place in the history. -->
<script lang="ts">
  import { flushSync, onMount, type Snippet, tick, untrack } from 'svelte';
  import { browser } from '$app/environment';
  import { recordFigure } from '../figure/recorded';
  import { getLanguage } from '../i18n/context';
  import { address } from '../links/address.svelte';
  import { holdsState } from '../links/fragment';
  import { partInSight, showPart } from '../links/parts';
  import { Lesson, setLesson } from '../lesson/lesson.svelte';
  import type { LessonData } from '../lesson/load';
  import { atOnce } from '../trace/slices';

  /** A scroll has ended when the page has stood still this long. */
  const REST_MS = 80;

  interface Props {
    data: LessonData;
    /** The default figure is in the page's HTML, so it shows before any script. */
    drawn?: boolean;
    children: Snippet;
  }
  const { data, drawn, children }: Props = $props();
  const figures = untrack(() => data);

  getLanguage().t.add(figures.messages);
  const lesson: Lesson = setLesson(new Lesson(figures, onuse));

  // A link that holds work may ask for another picture, so src/app.html has hidden that one.
  if (untrack(() => drawn) && !(browser && holdsState(location.hash))) {
    const { problem, players } = lesson;
    const work = recordFigure(problem.figures[problem.defaultMethod], problem.defaults);
    players[problem.defaultMethod].recorded = atOnce(work);
  }

  let visit: number | undefined;
  /** Undefined once the reader has changed something, until the address is next written. */
  let hash: string | undefined = '';
  let sight = { part: 'main', top: 0 };
  let resting: ReturnType<typeof setTimeout> | undefined;

  function onuse(): void {
    hash = undefined;
    address.soon(remember);
  }

  /** Steps can come far faster than the address may change, so it is worked out only when it does. */
  function remember(): void {
    if (visit === undefined) return;
    hash ??= lesson.place();
    address.replace(hash, { visit, ...sight });
    address.portable = lesson.brokenLink ? hash : lesson.place(sight.part);
  }

  function look(): void {
    clearTimeout(resting);
    const now = partInSight(lesson.at);
    // Rounding moves a part by a pixel. To store that would cancel a Forward that is on its way.
    if (now.part !== sight.part || Math.abs(now.top - sight.top) > 2) sight = now;
    address.soon(remember);
  }

  /** The page has loaded, or a link, Back or Forward has led to another of its entries. */
  async function arrive(): Promise<void> {
    const { bookmark } = address;
    const fragment = location.hash;
    const isHeading = !holdsState(fragment);
    const keepsWork = visit !== undefined && (bookmark ? bookmark.visit === visit : isHeading);
    if (isHeading || !keepsWork) lesson.open(fragment, Boolean(bookmark) && !keepsWork);
    if (!keepsWork) visit = bookmark?.visit ?? Math.random();
    // What the reader has done goes into this entry too, or a reload would lose it.
    hash = keepsWork || lesson.outgrows(fragment) ? lesson.place() : fragment;

    await tick();
    if (bookmark) {
      sight = { part: bookmark.part, top: bookmark.top };
      showPart(sight.part, sight.top);
    } else if (lesson.at) showPart(lesson.at);
    look();
  }

  function onscroll(): void {
    clearTimeout(resting);
    resting = setTimeout(look, REST_MS);
  }

  function beforeLink({ target }: MouseEvent): void {
    if (!(target as Element).closest('a')) return;
    look();
    flushSync(() => address.flush());
  }

  onMount(() => void arrive());
</script>

<svelte:window onpopstate={arrive} {onscroll} onclickcapture={beforeLink} />

{@render children()}
