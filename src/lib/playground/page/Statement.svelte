<!-- What the code is to do. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import { pathTo } from '../../links/paths';
  import type { Task } from '../problems';

  const { task }: { task: Task } = $props();
  const { locale, t } = getLanguage();
</script>

<p data-testid="statement">
  <Rich text={t.rich(task.lesson ? 'problem.statement' : 'other.statement')} />
  {#if task.lesson}
    <a href={pathTo(locale.id, task.id)}>
      {t(`playground.${task.kind}`)}
    </a>
  {/if}
</p>

<style>
  p {
    margin: 0;
    padding: 0.55rem 1rem;
    border-bottom: 1px solid var(--line);
    font-size: 0.88rem;
  }
  a {
    white-space: nowrap;
  }
</style>
