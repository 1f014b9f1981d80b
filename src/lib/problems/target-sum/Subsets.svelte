<!-- The subsets that a cell counts or, at the end, the signed expressions. A page at a time. -->
<script lang="ts">
  import type { InspectorProps } from '$lib/figure/spec';
  import { getLanguage } from '$lib/i18n/context';
  import { exact, shorten } from '$lib/i18n/numbers';
  import { resetOn } from '$lib/ui/reset-on';
  import { sameKey } from '$lib/trace/key';
  import { cellName } from '$lib/figure/sheet/plane';
  import { goalOf } from './goal';
  import type { Puzzle } from './input';
  import { counterOf, signed, subsetAt } from './subsets';

  const PAGE = 5n;

  const { scene, chosen, subject }: InspectorProps<Puzzle> = $props();
  const { t } = getLanguage();
  const { input } = $derived(scene);
  const { nums } = $derived(input);

  const goal = $derived(goalOf(input) ?? 0);
  const answerKey = $derived(subject.current?.key.length === 2 ? [nums.length, goal] : [goal]);
  const isAnswer = $derived(scene.moment.atEnd && (!chosen || sameKey(chosen, answerKey)));
  const moment = $derived(isAnswer ? scene.moment : subject);
  const key = $derived(isAnswer ? answerKey : (chosen ?? moment.current?.key));
  const total = $derived(key && moment.current ? moment.value(key) : isAnswer ? 0n : undefined) as
    bigint | undefined;

  let first: bigint = $derived(resetOn(0n, scene, chosen));
  const lastPage = $derived(total ? ((total - 1n) / PAGE) * PAGE : 0n);
  const subsets = $derived.by(() => {
    if (!key || !total) return [];
    const used = isAnswer ? nums.length : moment.round;
    const length = Number(first === lastPage ? total - first : PAGE);
    return Array.from({ length }, (_, offset) =>
      subsetAt(nums, counterOf(moment), used, Number(key.at(-1)), first + BigInt(offset)),
    );
  });
</script>

<div class="head">
  <p>
    {#if !key || total === undefined}
      {t('subsets.choose')}
    {:else if isAnswer}
      {t('subsets.signed', { count: shorten(total, 12) })}
    {:else}
      {t('subsets.cell', { cell: cellName(moment.table, key), count: shorten(total, 12) })}
    {/if}
  </p>
  {#if lastPage > 0n}
    <span class="page">{shorten(first / PAGE + 1n, 7)} / {shorten(lastPage / PAGE + 1n, 7)}</span>
    <button
      class="small"
      aria-label={t('subsets.previous')}
      onclick={() => (first = first > 0n ? first - PAGE : lastPage)}
    >
      ‹
    </button>
    <button
      class="small"
      aria-label={t('subsets.next')}
      onclick={() => (first = first < lastPage ? first + PAGE : 0n)}
    >
      ›
    </button>
  {/if}
</div>
{#if subsets.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <ul tabindex="0" aria-label={t('subsets.tab')} data-own-keys>
    {#each subsets as subset (subset.join())}
      <li>
        {#if isAnswer}
          {signed(nums, subset)} = {exact(input.target)}
        {:else}
          &#123;{#each subset as index, place (index)}{place > 0 ? ', ' : ''}{nums[index]}<sub>
              [{index}]
            </sub>{/each}&#125;
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  .head {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    min-height: 1.9rem;
    font-size: 0.82rem;
    line-height: 1.2;
  }
  p {
    flex: 1;
    margin: 0;
  }
  .page,
  sub {
    color: var(--muted);
  }
  sub {
    line-height: 0;
  }
  ul {
    margin: 0;
    padding: 0.35rem 0.7rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--inset);
    font: 0.8rem/1.25rem var(--mono);
    list-style: none;
    white-space: nowrap;
    scrollbar-width: thin;
  }
</style>
