<!-- Finds a problem as the reader types. Enter opens the first. -->
<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { onEnter } from '../../input/enter';
  import { pathTo } from '../../links/paths';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Entry, Findable } from './entry';
  import EntryLink from './EntryLink.svelte';
  import { findProblems } from './find';

  /** `children` stand in for the results while nothing is typed. */
  const { course, children }: { course: Entry[]; children?: Snippet } = $props();
  const { locale, t } = getLanguage();

  /** Fetched when a search begins, so that a page weighs the same however many there are. */
  const drills = new Lazy<Findable[]>(async () =>
    (await fetch(`${pathTo(locale.id)}drills.json`)).json(),
  );

  let typed = $state('');
  let results: HTMLElement | undefined = $state();
  const isAsked = $derived(typed.trim() !== '');
  // The results wait for the drills, or "5" would find problem 53 first.
  const found = $derived(
    isAsked && (drills.current || drills.failed)
      ? findProblems([...course, ...(drills.current ?? [])], typed)
      : undefined,
  );
  $effect(() => {
    if (isAsked) drills.load();
  });

  /** Enter may be pressed before the results have come. */
  let entered: string | undefined = $state();
  const openFirst = onEnter(() => (entered = typed));
  $effect(() => {
    if (!found || entered === undefined) return;
    if (entered === typed && found.length > 0) untrack(() => results?.querySelector('a')?.click());
    entered = undefined;
  });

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
    onfocus={() => drills.load()}
    onkeydown={openFirst}
  />
  <div class={['results', { empty: !found }]} bind:this={results}>
    <p class="hint" aria-live="polite">
      {#if found?.length}
        {t('find.count', { count: found.length })}
      {:else if found && !drills.failed}
        {t('find.nothing')}
        <a href={pathTo(locale.id, 'whiteboard')}>{t('find.whiteboard')}</a>
      {/if}
    </p>
    {#each found ?? [] as entry (entry.id)}<EntryLink {entry} />{/each}
    {#if found && drills.failed}<LoadFailed />{/if}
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
