<!-- A modal dialog, with a head and a button that closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CloseButton from './CloseButton.svelte';

  interface Props {
    label: string;
    width: string;
    height?: string;
    onclose: () => void;
    /** What stands beside the button. The label as a heading, unless given. */
    head?: Snippet;
    children: Snippet;
  }
  const { label, width, height, onclose, head, children }: Props = $props();
</script>

<dialog
  aria-label={label}
  closedby="any"
  style:width
  style:height
  {onclose}
  {@attach (dialog) => dialog.showModal()}
>
  <div class="head">
    {#if head}{@render head()}{:else}<h2>{label}</h2>{/if}
    <CloseButton />
  </div>
  {@render children()}
</dialog>

<style>
  .head {
    display: flex;
    gap: 0.5rem;
    align-items: start;
    justify-content: space-between;
  }
  .head :global(h2) {
    margin: 0;
    font-size: 1.1rem;
  }
  @media print {
    dialog,
    dialog::backdrop {
      display: none;
    }
  }
</style>
