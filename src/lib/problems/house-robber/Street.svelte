<!-- Houses in one line, so that neighbours always touch. A long street scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** The house to keep in sight. */
    focus?: number;
    children: Snippet;
  }

  const { label, focus = 1, children }: Props = $props();

  function follow(street: HTMLElement): void {
    const width = street.scrollWidth / street.childElementCount;
    street.scrollLeft = (focus - 0.5) * width - street.clientWidth / 2;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div role="group" aria-label={label} tabindex="0" {@attach follow}>{@render children()}</div>

<style>
  div {
    display: flex;
    padding-block: 0.25rem;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  div > :global(*) {
    flex: 0 1 3.5rem;
    min-width: max-content;
  }
  @media print {
    div {
      flex-wrap: wrap;
    }
  }
</style>
