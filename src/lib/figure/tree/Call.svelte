<!-- The look of one call, drawn round its centre. -->
<script lang="ts">
  interface Props {
    width: number;
    height: number;
    label: string;
    /** Empty until the call returns. */
    value: string;
    current: boolean;
    /** Calls of one state share a hue, once there is more than one. */
    hue?: number;
    repeat: boolean;
    lit: boolean;
    found: boolean;
    /** The memo answered it, so nothing grows below. */
    cut: boolean;
    /** How many calls below it are not drawn. */
    folded: number;
  }
  const { width, height, label, value, current, hue, repeat, lit, found, cut, folded }: Props =
    $props();
  const bottom = $derived(height / 2);
</script>

<g
  class={['call', { current, lit, found, twin: hue !== undefined, running: !value }]}
  style:--hue={hue}
>
  {#if cut}
    <path class="stump" d="M-8,{bottom + 13}L0,{bottom}l8,13" />
    <path class="cut" d="M-11,{bottom + 9}l22,-4" />
  {/if}
  <rect x={-width / 2} y={-bottom} {width} {height} rx="7" />
  <!-- The space keeps the label and the value two words when they are read as text. -->
  <text class="label" y="-7.5">{`${label} `}</text>
  <text class="value" y="7.5">{found ? '✓' : ''}{value || '…'}</text>
  {#if folded > 0}<text class="folded" y={bottom + 8}>▾{folded}</text>{/if}
  {#if repeat}
    <g transform="translate({width / 2 - 3},{-bottom + 1})">
      <circle r="5.5" />
      <path class="again" d="M-2.5,-1.3h5M-2.5,1.3h5" />
    </g>
  {/if}
</g>

<style>
  .call {
    cursor: pointer;
  }
  rect {
    fill: var(--cell);
    stroke: var(--edge);
  }
  .label {
    fill: var(--ink);
    font: 11px var(--mono);
  }
  .value {
    fill: var(--ink);
    font: 700 12.5px var(--mono);
  }
  .folded {
    font-size: 10px;
  }
  .running rect {
    fill: var(--card);
    stroke: var(--ink);
    stroke-dasharray: 3 3;
  }
  .twin rect {
    fill: light-dark(hsl(var(--hue) 75% 87%), hsl(var(--hue) 40% 27%));
  }
  .found rect {
    stroke: var(--good);
    stroke-width: 2.5;
  }
  .current rect {
    fill: var(--ink);
    stroke-dasharray: none;
  }
  .current.twin rect {
    stroke: hsl(var(--hue) 70% 68%);
    stroke-width: 4;
  }
  .current .label,
  .current .value {
    fill: var(--card);
  }
  .call.lit rect {
    stroke: var(--chosen);
    stroke-width: 3.5;
    stroke-dasharray: none;
  }
  circle {
    fill: var(--muted);
  }
  .again {
    stroke: var(--card);
    stroke-width: 1.2;
  }
  .stump {
    fill: none;
    stroke: var(--muted);
    stroke-dasharray: 2 2;
  }
  .cut {
    stroke: var(--muted);
    stroke-width: 1.5;
  }
  :global(:focus-visible) > .call rect {
    stroke: var(--focus);
    stroke-width: 4;
    stroke-dasharray: none;
  }
  @media (forced-colors: active) {
    .twin:not(.current) rect {
      fill: Canvas;
    }
  }
</style>
