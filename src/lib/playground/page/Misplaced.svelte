<!-- Offers to move code that is named for another problem. A name proves nothing, so it only asks. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import type { Transfer } from './transfer.svelte';

  const { transfer }: { transfer: Transfer } = $props();
  const { t } = getLanguage();
  const others = $derived(transfer.to);
</script>

<div aria-live="polite">
  {#if others.length > 0}
    {const [{ entry, title }] = $derived(others)}
    {const isSole = $derived(others.length === 1)}
    <div class="row misplaced" data-testid="misplaced">
      <p><Rich text={t.rich(isSole ? 'move.ask' : 'move.which', { entry, title })} /></p>
      {#each others as other (other.id)}
        <button class={['small', { primary: isSole }]} onclick={() => transfer.accept(other)}>
          {isSole ? t('move.accept') : other.title}
        </button>
      {/each}
      <button class="small" onclick={() => transfer.decline()}>{t('move.decline')}</button>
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
  button {
    white-space: normal;
  }
  p {
    width: 100%;
    margin: 0;
  }
</style>
