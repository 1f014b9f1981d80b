<!-- A window on a table of any size. It follows the run, and the reader can move it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import type { Moment } from '../../trace/moment';
  import type { Key } from '../../trace/key';
  import type { Player } from '../player.svelte';
  import type { Spotlight } from '../spotlight';
  import { Camera } from './camera.svelte';
  import Chooser from './Chooser.svelte';
  import Drawing from './Drawing.svelte';
  import { Fitting } from './fitting.svelte';
  import { needsOf } from './needs';
  import { planeOf } from './plane';
  import Scroller from './Scroller.svelte';
  import type { Sheet } from './sheet';
  import { describePart } from './window';

  interface Props {
    moment: Moment;
    sheet: Sheet;
    spotlight: Spotlight;
    player?: Player;
    chosen?: Key;
    /** It is for a room, so its digits grow with its cells. */
    large?: boolean;
  }
  let { moment, sheet, spotlight, player, chosen = $bindable(), large }: Props = $props();
  const { t } = getLanguage();

  const table = $derived(moment.table);
  const plane = $derived(sheet.frame?.plane ?? planeOf(table));
  const needs = $derived(
    needsOf(
      table,
      plane,
      untrack(() => sheet),
    ),
  );
  const fitting = new Fitting(() => ({ ...needs, large: large ?? player?.presenting }));
  const camera = new Camera(
    fitting,
    () => plane,
    () => ({ moment, spotlight }),
  );
  const { room, outgrows, bar, width, height } = $derived(fitting);
  const { view } = $derived(camera);
  const main = $derived(spotlight.asked ?? spotlight.key);

  $effect.pre(() => {
    void [moment, main, room];
    untrack(() => (camera.away && player?.playing) || camera.showCurrent());
  });

  $effect.pre(() => {
    if (chosen) untrack(() => camera.reveal(plane.positionOf(chosen as Key)));
  });

  $effect(() => {
    player?.show({ ...view.origin, rows: view.geometry.rows, columns: view.geometry.columns });
  });
</script>

<div class="sheet" {@attach fitting.measure}>
  <Chooser {camera} {chosen} onchoose={(key) => (chosen = key)}>
    {#snippet children(focus)}
      <Scroller {view} height={room.height - bar} {outgrows} onpan={(to) => camera.pan(to)}>
        <Drawing {view} {width} {height} {moment} {sheet} {spotlight} {chosen} {focus} {player} />
      </Scroller>
    {/snippet}
  </Chooser>
  {#if outgrows}<p class="part">{describePart(view, t)}</p>{/if}
  {#if bar}
    {#await import('./Navigator.svelte') then { default: Navigator }}
      <Navigator
        {view}
        {moment}
        zoom={fitting.zoom}
        lost={camera.lost}
        onpan={(to) => camera.pan(to)}
        onzoom={(zoom) => camera.zoomTo(zoom)}
        onreturn={() => camera.showCurrent()}
      />
    {/await}
  {/if}
</div>

<style>
  .sheet {
    height: 100%;
    overflow: hidden;
  }
  .part {
    display: none;
  }
  @media print {
    .sheet {
      display: grid;
      grid-template-rows: minmax(0, 1fr) auto;
    }
    .part {
      display: block;
      margin: 0;
      font-size: 0.8rem;
      text-align: center;
    }
  }
</style>
