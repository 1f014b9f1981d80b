<!-- A method's code in the reader's language, and any further tab that the figure has. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Tones } from '../tone';
  import { getLanguage } from '../../i18n/context';
  import CopyButton from '../../ui/CopyButton.svelte';
  import { languageChoice } from '../../listings/choice.svelte';
  import Code from './Code.svelte';
  import { type Language, languages, type Listings } from '../../listings/listing';

  interface Props {
    listings: Listings;
    place: string | undefined;
    tones: Tones;
    extraLabel?: string;
    extra?: Snippet;
  }
  const { listings, place, tones, extraLabel, extra }: Props = $props();
  const { t } = getLanguage();

  const offered = $derived((Object.keys(languages) as Language[]).filter((id) => listings[id]));
  const language = $derived(listings[languageChoice.current] ? languageChoice.current : offered[0]);
  const listing = $derived(listings[language]);
  let showsExtra = $state(false);

  onMount(() => languageChoice.recall());

  function choose(id: Language): void {
    showsExtra = false;
    if (offered.length > 1) languageChoice.choose(id);
  }
</script>

<div class="tabs">
  {#each offered as id (id)}
    <button class="tab" aria-pressed={id === language && !showsExtra} onclick={() => choose(id)}>
      {languages[id]}
    </button>
  {/each}
  {#if extraLabel}
    <button class="tab" aria-pressed={showsExtra} onclick={() => (showsExtra = true)}>
      {extraLabel}
    </button>
  {/if}
  {#if listing && !showsExtra}
    <span class="copy"><CopyButton label={t('code.copy')} text={() => listing.source} /></span>
  {/if}
</div>
{#if showsExtra}
  {@render extra?.()}
{:else if listing}
  <Code lines={listing.lines} {place} {tones} />
{/if}

<style>
  .tabs {
    display: flex;
    flex: none;
    gap: 0.15rem;
    align-items: center;
    height: 2rem;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .tab {
    min-height: 1.6rem;
    padding: 0 0.35rem;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: 0.82rem;
  }
  .tab[aria-pressed='true'] {
    border-color: var(--ink);
    background: none;
    color: var(--ink);
    font-weight: 650;
  }
  .copy {
    margin-left: auto;
  }
  @media (forced-colors: active) {
    .tab[aria-pressed='false'] {
      border-color: Canvas;
    }
  }
  @media print {
    .tabs {
      display: none;
    }
  }
</style>
