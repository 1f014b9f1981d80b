<!-- One line of a list of problems. -->
<script lang="ts">
  import { page } from '$app/state';
  import { getLanguage } from '../../i18n/context';
  import { pathTo } from '../../links/paths';
  import { type Findable, isDone } from './entry';

  const { entry }: { entry: Findable } = $props();
  const { locale, t } = getLanguage();
</script>

<a
  href={pathTo(locale.id, entry.id)}
  class={{ challenge: entry.challenge }}
  aria-current={entry.id === page.params.lesson ? 'page' : undefined}
>
  <span class="title">
    {#if entry.challenge}<span class="kind" role="img" aria-label={t('site.challenge')}>
        ◆
      </span>{/if}
    {entry.title}
    {#if isDone(entry)}<span class="done" role="img" aria-label={t('progress.done')}>✓</span>{/if}
  </span>
  <span class="number">{entry.leetcode ?? ''}</span>
</a>

<style>
  a {
    display: flex;
    gap: 0.5rem;
    align-items: baseline;
    padding: 0.35rem 0.6rem;
    border-radius: 0.4rem;
    color: var(--ink);
    font-weight: 550;
    line-height: 1.35;
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    background: var(--inset);
  }
  .challenge {
    font-weight: 400;
  }
  .title {
    flex: 1;
  }
  .kind,
  .number {
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 400;
  }
  .done {
    color: var(--good);
  }
</style>
