<!-- The points, with a button over each. It is one tab stop, however long the list. -->
<script lang="ts">
  import { max } from 'd3';
  import { getLanguage } from '$lib/i18n/context';
  import { exact } from '$lib/i18n/numbers';
  import Points from './Points.svelte';

  interface Props {
    nums: number[];
    chain: number[];
    ontoggle: (i: number) => void;
  }
  const { nums, chain, ontoggle }: Props = $props();
  const { t } = getLanguage();

  const buttons: HTMLButtonElement[] = $state([]);
  let focused = $state(0);
  const last = $derived(nums.length - 1);
  const pitch = $derived(Math.max(28, 10 + 8 * (max(nums, (n) => exact(n).length) ?? 0)));

  function move(event: KeyboardEvent, i: number): void {
    const to = { ArrowLeft: i - 1, ArrowRight: i + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[to]?.focus();
  }
</script>

<div class="scrolls">
  <div class="plot" style:--least="{nums.length * pitch}px">
    <Points {nums} {chain} height={190} />
    <div class="buttons" role="toolbar" aria-label={t('climb.label')}>
      {#each nums as x, i (i)}
        <button
          bind:this={buttons[i]}
          aria-label={t('climb.number', { x, i })}
          aria-pressed={chain.includes(i)}
          tabindex={i === Math.min(focused, last) ? 0 : -1}
          onfocus={() => (focused = i)}
          onkeydown={(event) => move(event, i)}
          onclick={() => ontoggle(i)}
        ></button>
      {/each}
    </div>
  </div>
</div>

<style>
  .plot {
    position: relative;
    min-width: var(--least);
  }
  .buttons {
    position: absolute;
    inset: 0;
    display: flex;
  }
  button {
    flex: 1;
    min-width: 0;
    padding: 0;
    border-color: transparent;
    background: none;
    outline-offset: -3px;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--edge);
    }
  }
</style>
