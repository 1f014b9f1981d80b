<!-- A button for each view of a board, beside the figure's other actions. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import type { Board } from '../board.svelte';
  import { METHODS } from '../views/figure';

  const { board, children }: { board: Board; children: Snippet } = $props();
  const { t } = getLanguage();
</script>

<div class="bar">
  <div class="views" role="group" aria-label={t('board.views')}>
    {#each METHODS as method (method)}
      {const isOn = $derived(method === board.method)}
      <button class={{ primary: isOn }} aria-pressed={isOn} onclick={() => board.show(method)}>
        {t(`method.${method}`)}
      </button>
    {/each}
  </div>
  <div class="actions">{@render children()}</div>
</div>

<style>
  .bar,
  .views,
  .actions {
    display: flex;
    gap: 0.35rem;
  }
  .bar {
    flex-wrap: wrap;
    justify-content: space-between;
    padding: 0.55rem 0.9rem;
    border-bottom: 1px solid var(--line);
  }
  @media screen and (min-width: 1101px) and (max-width: 1300px) {
    .bar :global(button) {
      padding-inline: 0.4rem;
    }
  }
  @media screen and (max-width: 700px) {
    .bar {
      padding: 0.4rem;
    }
    .views,
    .actions {
      flex: 1 1 100%;
      gap: 0.25rem;
    }
    .bar :global(button) {
      flex: 1 1 auto;
      min-height: 1.9rem;
      padding-inline: 0.2rem;
      font-size: 0.78rem;
    }
  }
  @media print {
    .bar {
      display: none;
    }
  }
</style>
