<!-- Two runs as two tables: the figure's own, which is live, and the one that it is compared with. -->
<script lang="ts">
  import { planeOf } from './sheet/plane';
  import SheetView from './sheet/SheetView.svelte';
  import type { ComparisonProps } from './spec';
  import { spotlightOf } from './spotlight';

  const { moment, sheet, labels, tones, large, children }: ComparisonProps = $props();
</script>

<div class={['comparison', { rows: moment.isEmpty || planeOf(moment.table).isRow }]}>
  <div role="group" aria-label={labels[0]}>
    <p class="own" aria-hidden="true">{labels[0]}</p>
    {@render children()}
  </div>
  {#if !moment.isEmpty}
    <div role="group" aria-label={labels[1]}>
      <p aria-hidden="true">{labels[1]}</p>
      <SheetView {moment} {sheet} spotlight={spotlightOf(moment, tones)} {large} />
    </div>
  {/if}
</div>

<style>
  .comparison,
  [role='group'] {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
  }
  .comparison {
    column-gap: 1rem;
  }
  [role='group'] {
    grid-template-rows: auto minmax(0, 1fr);
  }
  p {
    margin: 0;
    color: var(--good);
    font-size: 0.82rem;
    font-weight: 650;
    line-height: 1.2;
    text-align: center;
  }
  .rows > :nth-child(2) {
    padding-top: 0.2rem;
    border-top: 1px solid var(--line);
  }
  /* The correct table marks the same cell, but not as a fault. */
  [role='group']:nth-child(2) {
    --bad: var(--good);
  }
  .own {
    color: var(--bad);
  }
  @media (min-width: 561px) {
    .comparison:not(.rows) {
      grid-auto-flow: column;
    }
  }
</style>
