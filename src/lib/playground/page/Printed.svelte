<!-- Text to be read as it is: what the code printed, or the code that a link carries. -->
<script lang="ts">
  const { label, text }: { label: string; text: string } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<pre role="group" aria-label={label} tabindex="0" data-own-keys>{text}</pre>

<style>
  pre {
    flex: none;
    max-height: var(--printed-height, 4.6rem);
    margin: 0.4rem 0;
    padding: 0.3rem 0.7rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--inset);
    font: 0.8rem/1.4 var(--mono);
  }
</style>
