<!-- Pay the amount coin by coin, in as many ways as possible. Another order is not another way. -->
<script lang="ts">
  import CoinButton from '$lib/families/CoinButton.svelte';
  import { type Bill, fitting, type Pile, worthOf } from '$lib/families/coins';
  import Handful from '$lib/families/Handful.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import Said from '$lib/families/puzzle/Said.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { shorten } from '$lib/i18n/numbers';
  import Rich from '$lib/i18n/Rich.svelte';
  import { solved } from '$lib/lesson/solved.svelte';
  import { firstHandfuls, orderingsOf, tidied } from '../handfuls';
  import { sweep } from '../recurrence';
  import Tray from '../Tray.svelte';

  const MOST_SHOWN = 20;
  /** Past this amount, one press can pay several coins. */
  const SMALL = 20;

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const play = new Play<Bill>('collect');
  const { input } = $derived(play);
  const { amount, coins } = $derived(input);
  const run = solved(sweep, () => inSight);
  const total = $derived(run.trace?.answer as bigint | undefined);

  const write = (piles: Pile[]): string =>
    piles.map(({ coin, count }) => `${coin}x${count}`).join();
  /** A note may be from another input, or edited by hand. */
  function read(text: string = ''): Pile[] {
    const piles = [...text.matchAll(/(\d+)x([1-9]\d*)/g)].map(([, coin, count]) => ({
      coin: Number(coin),
      count: Number(count),
    }));
    return piles.every(({ coin }) => coins.includes(coin)) && worthOf(piles) <= amount ? piles : [];
  }
  const nameOf = (piles: Pile[]): string => write(tidied(piles));

  const hand = $derived(read(play.noted('hand')));
  const owed = $derived(amount - worthOf(hand));
  const earlier = $derived(play.noted('found').split(';').map(read));
  const found = $derived([
    ...new Set([...earlier, hand].filter((piles) => worthOf(piles) === amount).map(nameOf)),
  ]);
  const outcome = $derived.by(() => {
    if (amount === 0) return 'nothing';
    if (owed > 0) return fitting(coins, owed).length > 0 ? 'owed' : 'stuck';
    if (earlier.map(nameOf).includes(nameOf(hand))) return 'again';
    return BigInt(found.length) === total ? 'all' : 'new';
  });
  const shown = $derived(outcome === 'all' || play.noted('show') === '1');

  let atOnce = $state(1);
  /** Once the amount is paid, the next coin starts a new handful. */
  const held = $derived(owed > 0 ? hand : []);
  const room = $derived(amount - worthOf(held));

  function hold(piles: Pile[]): void {
    play.note({ found: found.join(';'), hand: write(piles) });
    if (owed === 0) play.finish();
  }

  function pay(coin: number): void {
    const count = Math.min(amount > SMALL ? atOnce : 1, Math.floor(room / coin));
    if (count === 0) return;
    const last = held.at(-1);
    if (last?.coin === coin) hold(held.with(-1, { coin, count: last.count + count }));
    else hold([...held, { coin, count }]);
  }
</script>

<div class="puzzle">
  <div class="row shelf">
    {#each coins as coin (coin)}
      <CoinButton
        {coin}
        label={t('collect.pay', { coin })}
        refused={coin > room}
        onclick={() => pay(coin)}
      />
    {/each}
  </div>
  {#if amount > SMALL}
    <label class="row">
      {t('collect.atOnce')}
      <select bind:value={atOnce}>
        {#each [1, 10, 100, 1000] as count (count)}<option value={count}>{count}</option>{/each}
      </select>
    </label>
  {/if}

  <Handful piles={hand} />
  <Said text={t.rich(`collect.${outcome}`, { owed })} />
  <div class="row">
    <button onclick={() => hold([])}>{t('collect.drop')}</button>
    <button onclick={() => play.restart()}>{t('collect.restart')}</button>
    <button aria-disabled={shown} onclick={() => play.reveal('show')}>{t('collect.show')}</button>
  </div>

  <p><Rich text={t.rich('collect.found', { count: found.length })} /></p>
  <Tray handfuls={found.map(read)} />
  <div class="stack" aria-live="polite">
    {#if shown && total !== undefined}
      <p><Rich text={t.rich('collect.total', { amount, count: shorten(total, 12) })} /></p>
      <Tray
        handfuls={firstHandfuls(input, MOST_SHOWN).map(tidied)}
        {total}
        noteOf={(piles) => t('collect.orders', { count: shorten(orderingsOf(piles), 9) })}
      />
    {/if}
  </div>
</div>

<style>
  .shelf {
    --shelf-height: 12.5rem;
    gap: 0.5rem;
  }
</style>
