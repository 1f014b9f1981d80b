<!-- A list of links that drops from the header. It needs no script to open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
  const id = $props.id();

  function closeAfterLink(menu: HTMLElement): void {
    menu.onclick = (event) => (event.target as Element).closest('a') && menu.hidePopover();
  }
</script>

<button popovertarget={id}>{label}<span aria-hidden="true">▾</span></button>
<nav {id} popover aria-label={label} {@attach closeAfterLink}>{@render children()}</nav>

<style>
  button {
    padding-inline: 0.4rem;
    border: 0;
    background: none;
  }
  span {
    color: var(--muted);
    font-size: 0.7em;
  }
  nav {
    inset: 3rem 0.5rem auto auto;
    width: 23rem;
    max-height: calc(100dvh - 4rem);
    padding: 0.5rem;
  }
  nav :global(a) {
    display: block;
    padding: 0.35rem 0.6rem;
    border-radius: 0.4rem;
    color: var(--ink);
    text-decoration: none;
  }
  nav :global(a:hover) {
    background: var(--inset);
  }
</style>
