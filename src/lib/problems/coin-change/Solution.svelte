<!-- A walk back, as the coins that it hands over. -->
<script lang="ts" module>
  import { type Bill, countOf, worthOf } from '$lib/families/coins';
  import type { Narrate, Walked } from '$lib/lesson/solution';

  export const narrate: Narrate<Bill, number> = ({ input: { amount }, moves, played }, t) => {
    if (moves.length === 0) return [t.rich('walk.impossible', { amount })];
    const count = moves[0].value;
    if (amount === 0 || played === moves.length) return [t.rich('walk.done', { amount, count })];
    if (played === 0) return [t.rich('walk.start', { amount, count })];

    const { state, value, option } = moves[played - 1];
    const [a, rest] = [state[0], option.reads[0][0]];
    return [t.rich('walk.coin', { a, value, rest, coin: a - rest })];
  };
</script>

<script lang="ts">
  import Handful from '$lib/families/Handful.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { pilesOf } from './piles';

  const { moves, played }: Walked<Bill, number> = $props();
  const { t } = getLanguage();
  const piles = $derived(pilesOf(moves.slice(0, played)));
</script>

<div class="stack">
  {#if moves.length > 0}
    <Handful {piles} />
    {t('solution.paid', { count: countOf(piles), paid: worthOf(piles), a: moves[0].state[0] })}
  {:else}
    {t('solution.impossible')}
  {/if}
</div>
