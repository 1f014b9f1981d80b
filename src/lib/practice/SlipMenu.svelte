<!-- While a figure runs a slip: the way to another, and back to the correct run. -->
<script lang="ts">
  import type { Player } from '../figure/player.svelte';
  import { getLanguage } from '../i18n/context';
  import { quote } from '../input/refusal';

  const { player, ids, onleave }: { player: Player; ids: string[]; onleave: () => void } = $props();
  const { t } = getLanguage();
  const isKnown = $derived(ids.includes(player.slip ?? ''));

  function watch(id: string): void {
    player.watch(id);
    player.seek(0);
  }

  function leave({ target }: Event): void {
    // The menu goes when the slip does, so the figure takes the focus.
    (target as Element).closest<HTMLElement>('[data-method]')?.focus({ preventScroll: true });
    onleave();
  }
</script>

<div class="menu">
  {#if isKnown}
    <select
      aria-label={t('watch.choose')}
      value={player.slip}
      onchange={(event) => watch(event.currentTarget.value)}
    >
      {#each ids as id (id)}<option value={id}>{t(`slip.${id}.name`)}</option>{/each}
    </select>
  {:else}
    <p role="alert">{t('watch.unknown', { text: quote(player.slip ?? '') })}</p>
  {/if}
  <button class="small" onclick={leave}>{t('watch.stop')}</button>
</div>

<style>
  .menu {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: center;
    padding: 0.35rem 0.6rem 0;
  }
  select {
    min-width: 0;
    text-overflow: ellipsis;
  }
  button {
    flex: none;
  }
  p {
    margin: 0;
  }
</style>
