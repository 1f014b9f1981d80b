<!-- A walk back, as the game that it stands for. -->
<script lang="ts" module>
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import { gameOf } from './game';
  import type { Game } from './input';
  import { standing } from './words';

  export const narrate: Narrate<Game, number> = ({ input: { nums }, moves, played }, t) => {
    const lead = moves[0].value;
    if (played === 0) return [t.rich('walk.start', { j: nums.length - 1, value: lead })];

    const {
      player,
      number,
      end,
      range: [i, j],
      scores: [one, two],
    } = gameOf(nums, moves)[played - 1];
    const facts = { player: player + 1, number, i, j, value: moves[played - 1].value };
    if (i < j) return [t.rich(`walk.${end}`, facts)];
    return [
      t.rich('walk.only', facts),
      t.rich(`walk.${standing(lead)}`, { one, two, by: Math.abs(lead) }),
    ];
  };
</script>

<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import Scores from './Scores.svelte';

  const { input, moves, played }: Walked<Game, number> = $props();
  const { t } = getLanguage();
</script>

<Scores
  moves={gameOf(input.nums, moves.slice(0, played))}
  names={[t('player.one'), t('player.two')]}
/>
