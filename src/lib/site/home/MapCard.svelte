<!-- A lesson or a challenge on the map of the course. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { pathTo } from '../../links/paths';
  import { type Entry, isDone } from '../course/entry';
  import LessonProgress from './LessonProgress.svelte';
  import type { Thumbnail } from './thumbnail';

  const { entry, thumbnail, isNext }: { entry: Entry; thumbnail: Thumbnail; isNext: boolean } =
    $props();
  const { locale, t } = getLanguage();
  const number = $derived(entry.leetcode);
</script>

<li class={['card', { challenge: entry.challenge, next: isNext }]}>
  <svg viewBox="0 0 {thumbnail[0].length} {thumbnail.length}" aria-hidden="true">
    {#each thumbnail as cells, y (y)}
      {#each cells as look, x (x)}<rect
          class={look}
          {x}
          {y}
          width="0.84"
          height="0.84"
          rx="0.2"
        />{/each}
    {/each}
  </svg>
  <div>
    <h3><a href={pathTo(locale.id, entry.id)}>{entry.title}</a></h3>
    {#if !entry.challenge}<p class="hint">{entry.idea}</p>{/if}
    <p class="hint">
      {entry.challenge ? `${t('site.challenge')} · ` : ''}{number
        ? t('site.leetcode', { number })
        : t('site.classic')}
    </p>
  </div>
  {#if isDone(entry)}
    <span class="done" role="img" aria-label={t('progress.done')}>✓</span>
  {:else if isNext}
    <span role="img" aria-label={t('progress.next')}>→</span>
  {/if}
  {#if !entry.challenge}<LessonProgress lesson={entry} />{/if}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    column-gap: 0.7rem;
    align-items: center;
    margin-top: 0.6rem;
    padding: 0.5rem 0.75rem;
    line-height: 1.3;
  }
  li:hover {
    border-color: var(--edge);
  }
  li.next {
    border-color: var(--ink);
  }
  svg {
    width: 3.4rem;
    height: 2.9rem;
  }
  rect {
    fill: var(--tone);
  }
  .filled,
  .read {
    fill: color-mix(in srgb, var(--edge) 45%, var(--card));
  }
  .read {
    stroke: var(--ink);
    stroke-width: 0.1;
  }
  .empty {
    fill: var(--cell);
  }
  .unused {
    fill: none;
  }
  h3 {
    margin: 0;
    font-size: 0.94rem;
    font-weight: 650;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  /* The whole card is the link. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  p {
    margin: 0;
    font-size: 0.78rem;
  }
  .done {
    color: var(--good);
    font-weight: 700;
  }
  .challenge {
    margin: 0.25rem 0 0 1.4rem;
    padding-block: 0.3rem;
    border-style: dashed;
    background: none;
  }
  .challenge svg {
    width: 2rem;
    height: 1.7rem;
  }
  .challenge h3 {
    font-size: 0.86rem;
    font-weight: 500;
  }
</style>
