<!-- The bag as a bar as long as its capacity. Each item fills as much of it as it weighs. -->
<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { weightOf, worthOf } from './bags';
  import type { Item } from './items';

  const { items, capacity }: { items: Item[]; capacity: number } = $props();
  const { t } = getLanguage();
  const weight = $derived(weightOf(items));
  const room = $derived(capacity - weight);
</script>

<div class="stack">
  <div class="bar" aria-hidden="true">
    {#each items as { i, w, v } (i)}
      <div class="blue toned" style:flex-grow={w}>
        <span>{t('bag.item', { i })}<br /><b>+{v}</b></span>
      </div>
    {/each}
    <div class="room" style:flex-grow={room}>
      <span>{t('bag.room')}<br /><b>{room}</b></span>
    </div>
  </div>
  <p><Rich text={t.rich('bag.total', { value: worthOf(items), weight, capacity, room })} /></p>
  <!-- The bar cannot name an item that is thin. -->
  <p class="hint">
    {items.length > 0
      ? t('bag.items', { count: items.length, list: items.map(({ i }) => i).join(', ') })
      : t('bag.empty')}
  </p>
</div>

<style>
  .bar {
    display: flex;
    height: 3.4rem;
    padding: 3px;
    border: 2px solid var(--ink);
    border-radius: 0.6rem;
  }
  .bar div {
    display: grid;
    flex-basis: 0;
    place-content: center;
    container-type: inline-size;
    border-radius: 0.35rem;
    font-size: 0.78rem;
    line-height: 1.3;
    text-align: center;
    white-space: nowrap;
  }
  .blue {
    /* An outline takes no room, so lengths stay true to the weights. */
    outline: 1.5px solid var(--tone);
    outline-offset: -2px;
  }
  .room {
    color: var(--muted);
  }
  b {
    font-family: var(--mono);
  }
  @container (width < 2.7rem) {
    span {
      display: none;
    }
  }
</style>
