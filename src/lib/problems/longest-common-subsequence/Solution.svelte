<!-- A walk back, as the two words with their matched letters joined. It grows from the right. -->
<script lang="ts" module>
  import { visible } from '$lib/families/prefixes';
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import { type Pair, prefixes } from './recurrence';

  export const narrate: Narrate<Pair, number> = ({ input, moves, played }, t) => {
    const { state, value, option } = moves[Math.max(0, played - 1)];
    const facts = { ...prefixes.at(input, state), cell: `dp[${state.join('][')}]`, value };
    if (played === 0) return [t.rich('walk.start', facts)];
    const move = t.rich(`walk.${option.role}`, facts);
    return option.role === 'base' ? [move, t.rich('walk.done', { value: moves[0].value })] : [move];
  };
</script>

<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import Joined from './Joined.svelte';
  import type { Join } from './joins';

  /** A longer subsequence shows only its start, which is the end that grows. */
  const SPELLED = 20;

  const { input, moves, played }: Walked<Pair, number> = $props();
  const { t } = getLanguage();

  const [m, n] = $derived(moves[0].state);
  const pair = $derived({ text1: input.text1.slice(0, m), text2: input.text2.slice(0, n) });
  const joins = $derived(
    moves
      .slice(0, played)
      .filter(({ option }) => option.role === 'join')
      .map(({ state: [i, j] }): Join => [i - 1, j - 1])
      .reverse(),
  );
  /** The prefixes that the walk has yet to pass. */
  const rest = $derived(moves.at(played)?.state);
  const spelled = $derived(joins.slice(0, SPELLED).map(([top]) => visible(input.text1[top])));
  const letters = $derived(spelled.join('') + (joins.length > SPELLED ? '…' : ''));
</script>

<div class="stack">
  <Joined {pair} {joins} focus={rest ?? joins[0]} isOut={(row, at) => at >= (rest?.[row] ?? 0)} />
  <p><Rich text={t.rich(letters ? 'solution.letters' : 'solution.none', { letters })} /></p>
</div>

<style>
  p {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
