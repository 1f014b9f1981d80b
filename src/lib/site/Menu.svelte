<!-- A list of links that drops from the header. It needs no script to open. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    wide?: boolean;
    /** It is open, or may soon be. */
    onwanted?: () => void;
    children: Snippet;
  }
  const { label, wide, onwanted, children }: Props = $props();
  const id = $props.id();

  function attend(menu: HTMLElement): void {
    menu.onclick = (event) => (event.target as Element).closest('a') && menu.hidePopover();
    // It may have been opened before this script arrived.
    if (menu.matches(':popover-open')) onwanted?.();
  }
</script>

<button popovertarget={id} onpointerenter={onwanted}>
  {label}<span aria-hidden="true">▾</span>
</button>
<nav {id} class={{ wide }} popover aria-label={label} ontoggle={onwanted} {@attach attend}>
  {@render children()}
</nav>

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
    white-space: normal;
  }
  .wide {
    inset-inline: 0.5rem auto;
    width: 72rem;
    padding: 0.75rem;
  }
</style>
