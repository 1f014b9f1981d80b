<!-- A method's code in the reader's language, and any further tab that the figure has. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tones } from '../tone';
  import { getLanguage } from '../../i18n/context';
  import CopyButton from '../../ui/CopyButton.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import { languageChoice } from '../../listings/choice.svelte';
  import Code from './Code.svelte';
  import { type Language, languages, type Listing } from '../../listings/listing';

  interface Props {
    /** Undefined while the chosen language is on its way. */
    listing: Listing | undefined;
    place: string | undefined;
    tones: Tones;
    extraLabel?: string;
    failed?: boolean;
    extra?: Snippet;
  }
  const { listing, failed, place, tones, extraLabel, extra }: Props = $props();
  const { t } = getLanguage();

  const LANGUAGES = Object.keys(languages) as Language[];
  let showsExtra = $state(false);

  function choose(id: Language): void {
    showsExtra = false;
    languageChoice.choose(id);
  }
</script>

<div class="tabs">
  <div class="choices">
    {#each LANGUAGES as id (id)}
      <button
        class="tab"
        aria-pressed={id === languageChoice.current && !showsExtra}
        onclick={() => choose(id)}
      >
        {languages[id]}
      </button>
    {/each}
    {#if extraLabel}
      <button class="tab" aria-pressed={showsExtra} onclick={() => (showsExtra = true)}>
        {extraLabel}
      </button>
    {/if}
  </div>
  {#if listing && !showsExtra}
    <span class="copy"><CopyButton label={t('code.copy')} text={() => listing.source} /></span>
  {/if}
</div>
{#if showsExtra}
  {@render extra?.()}
{:else if listing}
  <Code lines={listing.lines} {place} {tones} />
{:else if failed}
  <LoadFailed />
{/if}

<style>
  .tabs {
    display: flex;
    flex: none;
    align-items: center;
    height: 2rem;
  }
  /* On a phone the tabs scroll and fade out, and Copy stays in sight. */
  .choices {
    display: flex;
    flex: 1;
    align-items: center;
    height: 100%;
    padding-right: 0.75rem;
    overflow-x: auto;
    scrollbar-width: none;
    mask-image: linear-gradient(to left, transparent, black 0.75rem);
  }
  .tab {
    flex: none;
    min-height: 1.6rem;
    padding: 0 0.25rem;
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
    flex: none;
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
