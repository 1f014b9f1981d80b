<!-- The lecturer's buttons, while the learner's own figure fills the window. -->
<script lang="ts">
  import type { Player } from '../../figure/player.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';

  const { player, title }: { player: Player; title: string } = $props();
  let hide = $state('');
</script>

{#await import('../../present/modes') then { Presenter }}
  <div class="row"><Presenter {player} {title} parts={['cards']} bind:hide /></div>
{:catch}
  <LoadFailed />
{/await}

<style>
  div {
    justify-content: end;
    padding: 0.3rem 1rem 0;
    zoom: 0.72;
  }
</style>
