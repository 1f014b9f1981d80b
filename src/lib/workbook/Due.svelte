<!-- The problems that are due for review or, if none is, the day of the next one. -->
<script lang="ts">
  import { min } from 'd3';
  import { getLanguage } from '../i18n/context';
  import { dueAt, dueProblems } from '../progress/schedule';
  import { reviewLink } from './round/start';
  import { dateIn } from './words';
  import type { Workbook } from './workbook.svelte';

  /** A long list after a holiday would look like a debt. */
  const MOST_SHOWN = 4;

  const { workbook }: { workbook: Workbook } = $props();
  const { locale, t } = getLanguage();
  const due = $derived(dueProblems(workbook.now).flatMap((id) => workbook.itemOf(id) ?? []));
  const next = $derived(min(workbook.items, ({ id }) => dueAt(id, workbook.now)));
</script>

{#snippet links(items: typeof due)}
  <ul>
    {#each items as { id, title } (id)}<li><a href={reviewLink(id)}>{title}</a></li>{/each}
  </ul>
{/snippet}

{#if due.length > 0}
  {@render links(due.slice(0, MOST_SHOWN))}
  {#if due.length > MOST_SHOWN}
    <details>
      <summary>{t('due.more', { count: due.length - MOST_SHOWN })}</summary>
      {@render links(due.slice(MOST_SHOWN))}
    </details>
  {/if}
{:else}
  <p>{next === undefined ? t('due.never') : t('due.next', { date: dateIn(locale, next) })}</p>
{/if}
<p class="hint">{t('due.how')}</p>

<style>
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: inline-block;
    padding-block: 0.1rem;
  }
  summary {
    width: fit-content;
    cursor: pointer;
  }
</style>
