<!-- Pack the bag by hand, then see it beside the greedy bag and the best. -->
<script lang="ts">
  import Puzzle from '$lib/families/Puzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { getLesson } from '$lib/lesson/lesson.svelte';
  import { liveTrace } from '$lib/lesson/live-trace.svelte';
  import { progress } from '$lib/progress/progress.svelte';
  import { walkBack } from '$lib/recurrence/walk';
  import { Moment } from '$lib/trace/moment';
  import Bag from '../Bag.svelte';
  import { itemsOf, packByRatio, packInOrder, takenIn, weightOf, worthOf } from '../bags';
  import type { Item } from '../items';
  import { best, type Packing, table } from '../recurrence';

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const lesson = getLesson<Packing>();
  const { input } = $derived(lesson);
  const { capacity } = $derived(input);
  const run = liveTrace(
    table.run,
    () => input,
    () => inSight,
  );

  const items = $derived(itemsOf(input));
  const heaviest = $derived(Math.max(1, ...input.weights));
  // Whatever the address says, the bag holds only real items that fit, each once.
  const packed = $derived.by(() => {
    const numbers = new Set((lesson.notes['pack.items'] ?? '').split(',').map(Number));
    const named = [...numbers].flatMap((i) => items[i - 1] ?? []);
    return packInOrder(named, capacity);
  });
  const room = $derived(capacity - weightOf(packed));
  const canAdd = (item: Item): boolean => !packed.includes(item) && item.w <= room;

  const bestBag = $derived.by(() => {
    if (!run.trace) return undefined;
    const reader = table.reader(input, new Moment(run.trace, run.trace.length));
    return takenIn(input, walkBack(best(input), reader));
  });
  const outcome = $derived.by(() => {
    if (bestBag && worthOf(packed) === worthOf(bestBag)) return 'best';
    return !bestBag || items.some(canAdd) ? 'open' : 'stuck';
  });

  function toggle(item: Item): void {
    const changed = canAdd(item) ? [...packed, item] : packed.filter((each) => each !== item);
    lesson.note({ 'pack.items': changed.map(({ i }) => i).join(',') });
    if (outcome !== 'open') progress.add(lesson.id, 'activity', 'pack');
  }
</script>

<Puzzle name="pack" moves="pack.items">
  <div class="shelf blue" role="group" aria-label={t('pack.label')}>
    {#each items as item (item.i)}
      <button
        class="on-paper"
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
    <p class="said {outcome}">{t(`pack.${outcome}`)}</p>
  </div>

  {#snippet others()}
    {#if bestBag}
      {#each Object.entries( { ratio: packByRatio(items, capacity), most: bestBag } ) as [way, bag] (way)}
        <div>
          <b>{t(`pack.${way}`)}</b>
          <Bag items={bag} {capacity} />
        </div>
      {/each}
    {/if}
  {/snippet}
</Puzzle>

<style>
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.8rem, 1fr));
    grid-auto-rows: max-content;
    gap: 0.4rem;
    /* Half a row shows that there are more. */
    max-height: 14.5rem;
    padding: 3px;
    overflow-y: auto;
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
  .shelf [aria-pressed='true'] {
    border-color: var(--tone);
    background: var(--tone-soft);
    color: var(--ink);
  }
  .length {
    margin-top: 0.3rem;
    border-top: 0.35rem solid var(--tone);
  }
  .said {
    min-height: 3em;
    margin: 0.4rem 0 0;
  }
  .best {
    color: var(--good);
    font-weight: 650;
  }
  @media print {
    .shelf {
      max-height: none;
    }
  }
</style>
