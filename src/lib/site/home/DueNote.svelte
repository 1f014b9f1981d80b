<!-- How many problems are due for review. It shows nothing if none is. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { pathTo } from '../../links/paths';
  import { log } from '../../progress/log.svelte';
  import { Lazy } from '../../ui/lazy.svelte';

  const { locale, t } = getLanguage();
  const schedule = new Lazy(() => import('../../progress/schedule'));
  let now = $state(Date.now());
  const count = $derived(schedule.current?.dueProblems(now).length ?? 0);

  $effect(() => {
    if (log.problems.length > 0) schedule.load();
  });
</script>

<!-- A tab may be left open overnight. -->
<svelte:document onvisibilitychange={() => (now = Date.now())} />

{#if count > 0}
  <p class="due" data-testid="due" data-value={count}>
    <a href="{pathTo(locale.id, 'practice')}#due">{t('home.due', { count })}</a>
  </p>
{/if}

<style>
  p {
    margin: 0;
    font-size: 0.94rem;
  }
  @media print {
    p {
      display: none;
    }
  }
</style>
