<!-- Finds a problem as the reader types. Enter opens the first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { onEnter } from '../../input/enter';
  import type { Entry } from './entry';
  import EntryLink from './EntryLink.svelte';
  import { findProblems } from './find';

  /** `children` stand in for the results while nothing is typed. */
  const { course, children }: { course: Entry[]; children?: Snippet } = $props();
  const { t } = getLanguage();

  let typed = $state('');
  let results: HTMLElement | undefined = $state();
  const found = $derived(typed.trim() ? findProblems(course, typed) : undefined);
  const openFirst = onEnter(() => results?.querySelector('a')?.click());

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const direction = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!direction || !found || event.isComposing) return;
    event.preventDefault();
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
    stops[stops.indexOf(event.target as HTMLElement) + direction]?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (keys bubble up from its field and links) -->
<div class="finder" {onkeydown}>
  <input
    type="search"
    aria-label={t('find.label')}
    placeholder={t('find.example')}
    autocomplete="off"
    enterkeyhint="go"
    maxlength="500"
    bind:value={typed}
    onkeydown={openFirst}
  />
  <div class={['results', { empty: !found }]} bind:this={results}>
    <p class="hint" aria-live="polite">
      {found && t(found.length > 0 ? 'find.count' : 'find.none', { count: found.length })}
    </p>
    {#each found ?? [] as entry (entry.id)}<EntryLink {entry} />{/each}
  </div>
  {#if !found}{@render children?.()}{/if}
</div>

<style>
  .finder input[type='search'] {
    width: 100%;
    font-family: inherit;
  }
  input::placeholder {
    color: var(--muted);
  }
  .results:not(.empty) {
    padding: 0.4rem;
  }
  p {
    margin: 0 0.6rem;
  }
</style>
