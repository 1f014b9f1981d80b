<!-- The way round a table that outgrows its view: overview, legend and zoom. -->
<script lang="ts">
  import { shorten } from '../../i18n/numbers';
  import type { Moment } from '../../trace/moment';
  import ZoomButtons from '../ZoomButtons.svelte';
  import { HEAT_COLOURS, heatLimit } from './heat';
  import Overview from './Overview.svelte';
  import type { Position } from './plane';
  import type { SheetWindow } from './window';

  interface Props {
    view: SheetWindow;
    moment: Moment;
    zoom: number;
    /** The current cell is out of sight. */
    lost: boolean;
    onpan: (origin: Position) => void;
    onzoom: (zoom: number) => void;
    onreturn: () => void;
  }
  const { view, moment, zoom, lost, onpan, onzoom, onreturn }: Props = $props();

  const ZOOMS = [0.6, 0.8, 1, 1.4, 2];
  const signed = $derived(moment.table.extremes.low < 0);
  const { hasBooleans } = $derived(moment.table.extremes);
  const limit = $derived(heatLimit(moment.table));
</script>

<div class="navigator">
  <Overview {view} {moment} {onpan} />
  <div class="legend" aria-hidden="true">
    <div class="ramp" style:--colours={HEAT_COLOURS.slice(signed ? 0 : 1).join()}></div>
    {#if signed}<span>{shorten(-limit, 5)}</span>{/if}
    <span>{hasBooleans ? 'F' : 0}</span>
    <span>{hasBooleans ? 'T' : shorten(limit, 5)}</span>
  </div>
  <ZoomButtons {lost} onzoom={(by) => onzoom(ZOOMS[ZOOMS.indexOf(zoom) + by] ?? zoom)} {onreturn} />
</div>

<style>
  .navigator {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: center;
    height: 58px;
    padding-inline: 4px;
  }
  .legend {
    display: flex;
    flex: 0 0 6rem;
    flex-wrap: wrap;
    justify-content: space-between;
    color: var(--muted);
    font-size: 0.68rem;
  }
  .ramp {
    width: 100%;
    height: 0.5rem;
    background: linear-gradient(to right, var(--colours));
    forced-color-adjust: none;
  }
  @media print {
    .navigator {
      display: none;
    }
  }
</style>
