<!-- A message that comes and goes only between presses, so that no button moves under one. -->
<script lang="ts">
  const { id, message }: { id: string; message: string | undefined } = $props();

  let held: { message: string | undefined } | undefined = $state.raw();
  const shown = $derived(held ? held.message : message);
  const release = (): void => (held = undefined);
</script>

<!-- A menu or a drag can swallow the end of a press. -->
<svelte:window
  onmousedowncapture={() => (held = { message })}
  onmouseup={release}
  onmousemove={({ buttons }) => buttons || release()}
  onkeydown={release}
/>

{#if shown}<p role="alert" {id}>{shown}</p>{/if}

<style>
  p {
    margin: 0.5rem 0.75rem 0;
  }
</style>
