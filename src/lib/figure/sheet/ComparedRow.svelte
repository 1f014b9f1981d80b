<!-- A second row, shown for comparison. -->
<script lang="ts">
  import Cells from './Cells.svelte';
  import Reads from './Reads.svelte';
  import type { Sheet } from './sheet';
  import type { SheetWindow } from './window';

  const {
    view,
    sheet,
    compared,
  }: { view: SheetWindow; sheet: Sheet; compared: NonNullable<Sheet['compared']> } = $props();
  const { moment, spotlight } = $derived(compared);

  const below = $derived({
    ...view,
    geometry: { ...view.geometry, top: view.geometry.comparedTop },
  });
</script>

<Cells
  view={below}
  {moment}
  sheet={{ ...sheet, rowLabel: () => compared.label }}
  {spotlight}
  live={false}
  headed={false}
/>
<Reads view={below} table={moment.table} {spotlight} />
