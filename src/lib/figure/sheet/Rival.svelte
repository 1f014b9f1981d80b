<!-- A second row, shown for comparison. -->
<script lang="ts">
  import Cells from './Cells.svelte';
  import Reads from './Reads.svelte';
  import type { Sheet } from './sheet';
  import type { SheetWindow } from './window';

  const {
    view,
    sheet,
    rival,
  }: { view: SheetWindow; sheet: Sheet; rival: NonNullable<Sheet['rival']> } = $props();
  const { moment, spotlight } = $derived(rival);

  // The row above already has the indexes, so this one's go out of sight.
  const below = $derived({
    ...view,
    geometry: { ...view.geometry, top: view.geometry.rivalTop, headerY: -99 },
  });
</script>

<Cells
  view={below}
  {moment}
  sheet={{ ...sheet, rowLabel: () => rival.label }}
  {spotlight}
  live={false}
/>
<Reads view={below} table={moment.table} {spotlight} />
