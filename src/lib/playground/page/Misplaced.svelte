<!-- Offers to move code that is named for another problem. A name proves nothing, so it only asks. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import type { Move } from './move.svelte';

  const { move }: { move: Move } = $props();
  const { t } = getLanguage();
  const other = $derived(move.to);
</script>

<div aria-live="polite">
  {#if other}
    <div class="row misplaced" data-testid="misplaced">
      <p><Rich text={t.rich('move.ask', { entry: other.entry, title: other.title })} /></p>
      <button class="primary small" onclick={() => move.accept(other)}>{t('move.accept')}</button>
      <button class="small" onclick={() => move.decline()}>{t('move.decline')}</button>
    </div>
  {/if}
</div>

<style>
  .misplaced {
    gap: 0.4rem;
    padding: 0.55rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--marker);
    font-size: 0.88rem;
  }
  p {
    width: 100%;
    margin: 0;
  }
</style>
