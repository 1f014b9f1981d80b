<!-- One house, with its money inside and its number on the pavement. -->
<script lang="ts" module>
  export type Look = 'open' | 'robbed' | 'left' | 'alarm';
</script>

<script lang="ts">
  /** Under the roof, so that colour is not the only sign. */
  const SIGNS: Record<Look, string> = { open: '', robbed: '✓', left: '–', alarm: '!' };

  const { house, money, look }: { house: number; money: number; look: Look } = $props();
</script>

<span
  class={['house', look, { orange: look === 'robbed', blue: look === 'left' }]}
  aria-hidden="true"
>
  <svg viewBox="0 0 40 50" preserveAspectRatio="none">
    <path d="M4,50V21H1L20,2L28,10V5H33V15L39,21H36V50" />
  </svg>
  <small>{house}</small>
  <b class="sign">{SIGNS[look]}</b>
  <b class="money">{money}</b>
</span>

<style>
  .house {
    position: relative;
    display: grid;
    grid-template-rows: 1.5rem 1.8rem auto;
    color: var(--tone);
    font: 1rem/1.3 var(--mono);
    text-align: center;
  }
  .alarm {
    --tone: var(--bad);
    --tone-soft: var(--bad-soft);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 3.3rem;
  }
  path {
    fill: var(--tone-soft);
    stroke: var(--tone);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .open path {
    stroke: var(--edge);
  }
  .left path {
    fill: none;
    stroke-width: 1.2;
    stroke-dasharray: 4 3;
  }
  b {
    position: relative;
  }
  .sign {
    align-self: end;
    font-size: 0.85rem;
    line-height: 1;
  }
  .money {
    align-self: center;
    padding-inline: 0.55rem;
  }
  small {
    order: 1;
    border-top: 2px solid var(--edge);
    color: var(--muted);
    font-size: 0.75rem;
  }
</style>
