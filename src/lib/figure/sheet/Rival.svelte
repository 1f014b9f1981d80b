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

  const below = $derived({
    ...view,
    geometry: { ...view.geometry, top: view.geometry.rivalTop },
  });
</script>

<Cells
  view={below}
  {moment}
  sheet={{ ...sheet, rowLabel: () => rival.label }}
  {spotlight}
  live={false}
  headed={false}
/>
<Reads view={below} table={moment.table} {spotlight} />
