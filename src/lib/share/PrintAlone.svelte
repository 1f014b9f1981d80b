<!-- Prints what it holds, and none of the page. -->
<script lang="ts">
  import { type Snippet, tick } from 'svelte';

  const { children }: { children: Snippet } = $props();

  function print(element: HTMLElement): () => void {
    // It must stand outside everything that it hides.
    document.body.append(element);
    // Hiding the page loses the reader's place in it.
    const place = scrollY;
    addEventListener('afterprint', () => scrollTo(0, place), { once: true });
    void tick().then(() => window.print());
    return () => element.remove();
  }
</script>

<div><div class="print-alone" {@attach print}>{@render children()}</div></div>

<style>
  .print-alone {
    display: none;
  }
  @media print {
    :global(body:has(> .print-alone) > *) {
      display: none;
    }
    /* Of several, the latest. */
    .print-alone:not(:has(~ :global(.print-alone))) {
      display: block !important;
    }
  }
</style>
