<!-- The handfuls that a cell counts, each in the colour of the choice that it comes from. -->
<script lang="ts">
  import type { Bill } from '$lib/families/coins';
  import { cellName } from '$lib/figure/sheet/plane';
  import type { InspectorProps } from '$lib/figure/spec';
  import { getLanguage } from '$lib/i18n/context';
  import { shorten } from '$lib/i18n/numbers';
  import Rich from '$lib/i18n/Rich.svelte';
  import ScrollBox from '$lib/ui/ScrollBox.svelte';
  import { firstHandfuls } from './handfuls';
  import { sweep } from './recurrence';
  import Tray from './Tray.svelte';

  const MOST_SHOWN = 12;

  const { scene, chosen, subject }: InspectorProps<Bill> = $props();
  const { t } = getLanguage();
  const { input } = $derived(scene);

  const key = $derived(chosen ?? subject.current?.key);
  // While Test me asks, the step has no value, and the handfuls would give it away.
  const total = $derived(
    key && subject.current?.value !== undefined ? subject.value(key) : undefined,
  ) as bigint | undefined;
</script>

<ScrollBox label={t('handfuls.tab')}>
  {#if key && total !== undefined}
    {const state = $derived(key.length === 2 ? key : sweep.stateAt(input, subject))}
    {const coins = $derived(input.coins.slice(0, Number(state?.[0])))}
    {const coin = $derived(coins.at(-1) ?? 0)}
    <p>
      <Rich
        text={t.rich('handfuls.cell', {
          cell: cellName(subject.table, key),
          count: shorten(total, 12),
        })}
      />
      {#if total > 0n && coin}<Rich text={t.rich('handfuls.key', { coin })} />{/if}
    </p>
    <Tray
      handfuls={total > 0n ? firstHandfuls({ amount: Number(key.at(-1)), coins }, MOST_SHOWN) : []}
      {total}
      toneOf={(piles) => (piles.at(-1)?.coin === coin ? 'blue' : 'orange')}
    />
  {:else}
    <p>{t('handfuls.choose')}</p>
  {/if}
</ScrollBox>

<style>
  p {
    margin: 0.3rem 0;
    font-size: 0.82rem;
    line-height: 1.3;
  }
</style>
