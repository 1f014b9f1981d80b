<!-- The rule so far, as one piece of code. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import type { Builder } from './builder.svelte';

  const { builder }: { builder: Builder } = $props();
  const { t } = getLanguage();
  const { derivation, picks, tones } = $derived(builder);
  const { choices, merge } = $derived(picks);

  function formulaOf(stage: 'state' | 'base' | 'order' | 'answer'): string | undefined {
    return picks[stage] && derivation[stage][picks[stage]].formula;
  }
</script>

<div class="written" role="group" aria-label={t('rule.written')}>
  {#if picks.base}<p>{formulaOf('base')}</p>{/if}
  {#if picks.order}<p>{formulaOf('order')}:</p>{/if}
  <p class={{ inner: picks.order }}>
    {formulaOf('state')} =
    {#if choices.length === 0}
      …
    {:else}
      {merge ?? '…'}({#each choices as id, index (id)}<span>
          <b class={tones[id]}>{derivation.choices[id].formula}</b>{index < choices.length - 1
            ? ', '
            : ')'}
        </span>{/each}
    {/if}
  </p>
  {#if picks.answer}<p>return {formulaOf('answer')}</p>{/if}
</div>

<style>
  .written {
    padding: 0.5rem 0.75rem;
    border-radius: 0.5rem;
    background: var(--inset);
    font: 0.82rem/1.55 var(--mono);
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
  }
  .inner {
    padding-left: 2ch;
  }
  /* A choice moves to the next line whole. */
  span {
    display: inline-block;
    white-space: pre-wrap;
  }
  b {
    color: var(--tone);
  }
</style>
