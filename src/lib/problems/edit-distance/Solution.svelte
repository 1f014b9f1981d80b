<!-- A walk back, as the two words lined up. It grows from the right. -->
<script lang="ts" module>
  import { range } from 'd3';
  import { visible } from '$lib/families/prefixes';
  import type { Narrate, Walked } from '$lib/lesson/solution';
  import type { Move } from '$lib/recurrence/walk';
  import { type Pair, prefixes } from './recurrence';
  import { baseKind } from './words';

  /** A gap has no letter. */
  type Column = { role: string; top?: string; bottom?: string };

  /** From right to left. A base case stands for all the letters that are left. */
  function columnsOf({ word1, word2 }: Pair, { state: [i, j], option }: Move<number>): Column[] {
    const isBase = option.role === 'base';
    const role = isBase ? baseKind([i, j]) : option.role;
    return range(isBase ? i + j : 1).map((back) => ({
      role,
      top: role === 'insert' ? undefined : word1[i - 1 - back],
      bottom: role === 'delete' ? undefined : word2[j - 1 - back],
    }));
  }

  export const narrate: Narrate<Pair, number> = ({ input, moves, played }, t) => {
    const { state, value, option } = moves[Math.max(0, played - 1)];
    const facts = { ...prefixes.at(input, state), cell: `dp[${state.join('][')}]`, value };
    if (played === 0) return [t.rich('walk.start', facts)];
    if (option.role !== 'base') return [t.rich(`walk.${option.role}`, facts)];
    return [
      t.rich(`walk.base.${baseKind(state)}`, facts),
      t.rich('walk.done', { value: moves[0].value }),
    ];
  };
</script>

<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { problem } from './problem';

  /** A longer run of kept letters shows only its ends. Every edit shows. */
  const LONGEST_RUN = 6;

  const { input, moves, played }: Walked<Pair, number> = $props();
  const { t } = getLanguage();

  const columns = $derived(
    moves
      .slice(0, played)
      .flatMap((move) => columnsOf(input, move))
      .reverse(),
  );
  const runs = $derived.by(() => {
    const all: Column[][] = [];
    for (const column of columns) {
      const last = all.at(-1);
      if (last?.[0].role === column.role) last.push(column);
      else all.push([column]);
    }
    return all;
  });
  const rest = $derived(moves[played] && prefixes.at(input, moves[played].state));
</script>

{#snippet draw(shown: Column[])}
  {#each shown as { role, top, bottom }, index (index)}
    <li class={problem.tones[role]}>
      {#each [top, bottom] as letter, row (row)}
        <span class={['tile', { toned: role !== 'keep', gap: !letter }]}>
          {visible(letter ?? '–')}
        </span>
      {/each}
      {#if role !== 'keep'}<small>{t(`edit.${role}`)}</small>{/if}
    </li>
  {/each}
{/snippet}

<ol class="pieces" aria-label={t('solution.label')}>
  {#if rest}
    <li class="rest">
      <span class="tile faded">{rest.first}</span><span class="tile faded">
        {rest.second}
      </span><small>{t('solution.rest')}</small>
    </li>
  {/if}
  {#each runs as run, index (index)}
    {#if run[0].role === 'keep' && run.length > LONGEST_RUN}
      {@render draw(run.slice(0, 2))}
      <li class="rest">
        <span class="tile faded">…</span><span class="tile faded">…</span><small>
          {t('solution.hidden', { count: run.length - 4 })}
        </small>
      </li>
      {@render draw(run.slice(-2))}
    {:else}
      {@render draw(run)}
    {/if}
  {/each}
</ol>
{#if !rest && columns.length === 0}<p>{t('solution.empty')}</p>{/if}

<style>
  ol {
    gap: 0.25rem;
  }
  li {
    display: grid;
    grid-template-rows: auto auto 1.1rem;
    gap: 2px;
    min-width: 2.75rem;
    text-align: center;
  }
  span {
    padding-inline: 0.4rem;
    background: var(--tone-soft);
    font: 1rem/1.75rem var(--mono);
    overflow-wrap: anywhere;
  }
  .gap,
  .faded {
    background: none;
  }
  .rest .faded {
    color: inherit;
    text-align: right;
  }
  small {
    color: var(--tone);
    font-size: 0.72rem;
    line-height: 1.1rem;
  }
  p {
    margin: 0;
  }
</style>
