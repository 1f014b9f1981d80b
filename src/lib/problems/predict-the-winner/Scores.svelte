<!-- What each player has taken. -->
<script lang="ts">
  import { exact, listed } from '$lib/i18n/numbers';
  import type { Turn } from './game';

  const { moves, names }: { moves: Turn[]; names: string[] } = $props();
</script>

<dl>
  {#each names as name, player (player)}
    <div class="scorecard">
      <dt>{name}</dt>
      <dd class="total">{exact(moves.at(-1)?.scores[player] ?? 0)}</dd>
      <dd class="taken hint">
        {listed(
          moves.filter((move) => move.player === player).map((move) => move.number),
          7,
        )}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem;
    margin: 0;
    text-align: start;
  }
  dd {
    margin: 0;
    font-family: var(--mono);
    overflow-wrap: anywhere;
  }
  .total {
    font-size: 1.4rem;
    font-weight: 650;
  }
  .taken {
    min-height: 1.5em;
  }
</style>
