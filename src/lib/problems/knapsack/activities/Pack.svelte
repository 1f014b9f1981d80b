<!-- Pack the bag by hand, then see it beside the greedy bag and the best. -->
<script lang="ts">
  import PickPuzzle from '$lib/families/puzzle/PickPuzzle.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import { getLanguage } from '$lib/i18n/context';
  import { solved } from '$lib/lesson/solved.svelte';
  import Bag from '../Bag.svelte';
  import { itemsOf, packByRatio, packInOrder, takenIn, weightOf, worthOf } from '../bags';
  import type { Item } from '../items';
  import { type Packing, table } from '../recurrence';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const play = new Play<Packing>('pack');
  const { input } = $derived(play);
  const { capacity } = $derived(input);
  const run = solved(table, () => inSight);

  const items = $derived(itemsOf(input));
  const heaviest = $derived(Math.max(1, ...input.weights));
  // Whatever the address says, the bag holds only real items that fit, each once.
  const packed = $derived.by(() => {
    const numbers = new Set(play.listed('items').map(Number));
    const named = [...numbers].flatMap((i) => items[i - 1] ?? []);
    return packInOrder(named, capacity);
  });
  const room = $derived(capacity - weightOf(packed));
  const canAdd = (item: Item): boolean => !packed.includes(item) && item.w <= room;

  const bestBag = $derived(run.moves && takenIn(input, run.moves));
  const outcome = $derived.by(() => {
    if (bestBag && worthOf(packed) === worthOf(bestBag)) return 'best';
    return !bestBag || items.some(canAdd) ? 'open' : 'stuck';
  });

  function toggle(item: Item): void {
    const changed = canAdd(item) ? [...packed, item] : packed.filter((each) => each !== item);
    play.note({ items: changed.map(({ i }) => i) });
    if (outcome !== 'open') play.finish();
  }
</script>

<PickPuzzle {play} ways={bestBag && { ratio: packByRatio(items, capacity), most: bestBag }}>
  <div class="shelf blue" role="group" aria-label={t('pack.label')}>
    {#each items as item (item.i)}
      <button
        class={['on-paper', { toned: packed.includes(item) }]}
        aria-pressed={packed.includes(item)}
        aria-disabled={!packed.includes(item) && !canAdd(item)}
        onclick={() => toggle(item)}
      >
        <b>{t('bag.item', item)}{packed.includes(item) ? ' ✓' : ''}</b>
        <span>{t('pack.weight', item)}</span>
        <span>{t('pack.value', item)}</span>
        <span class="length" style:width="{(100 * item.w) / heaviest}%"></span>
      </button>
    {/each}
  </div>

  <div aria-live="polite">
    <Bag items={packed} {capacity} />
    <p class={['said', { success: outcome === 'best' }]}>{t(`pack.${outcome}`)}</p>
  </div>

  {#snippet way(name, bag)}
    <b>{t(`pack.${name}`)}</b>
    <Bag items={bag} {capacity} />
  {/snippet}
</PickPuzzle>

<style>
  .shelf {
    --shelf-height: 14.5rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.8rem, 1fr));
    grid-auto-rows: max-content;
    gap: 0.4rem;
  }
  .shelf button {
    display: flex;
    flex-direction: column;
    gap: 0;
    align-items: start;
    padding: 0.4rem 0.5rem;
    font-size: 0.88rem;
    line-height: 1.35;
    text-align: start;
    white-space: normal;
  }
  .length {
    margin-top: 0.3rem;
    border-top: 0.35rem solid var(--tone);
  }
  .said {
    min-height: 3em;
    margin: 0.4rem 0 0;
  }
</style>
