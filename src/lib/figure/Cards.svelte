<!-- The options that a step weighed. Whatever holds the cards sets their size. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import type { Explanation } from './explanation';
  import type { Tones } from './tone';

  const { explanation, tones }: { explanation: Explanation; tones: Tones } = $props();
  const { t } = getLanguage();
  const taken = t('figure.taken');
</script>

<div class="cards">
  {#each explanation.cards ?? [] as card, index (index)}
    <div class={['option', tones[card.role], { lost: card.taken === false }]}>
      <p><Rich text={card.text} /></p>
      <p class="formula">{card.formula}</p>
      <p class="value">
        {card.value}<span role="img" aria-label={taken} hidden={!card.taken}>
          {card.taken ? '✓' : ''}
        </span>
      </p>
    </div>
  {/each}
</div>
{#if explanation.more}
  {const isSum = $derived(explanation.cards?.[0].taken === undefined)}
  <p class="more">
    {t(isSum ? 'figure.moreAdded' : 'figure.more', { count: explanation.more })}
  </p>
{/if}

<style>
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .cards {
    display: grid;
    gap: inherit;
  }
  .option {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: 0.75rem;
    padding: 0.3rem 0.8rem;
    border: 1px solid var(--tone);
    border-radius: 0.6rem;
    background: var(--tone-soft);
    font-size: 0.9rem;
  }
  .lost {
    border-style: dashed;
    background: none;
  }
  .formula {
    color: var(--muted);
    font: 0.76rem/1.5 var(--mono);
  }
  .value {
    grid-area: 1 / 2 / 3;
    align-self: center;
    font: 600 1.1rem var(--mono);
  }
  .value span {
    margin-left: 0.5rem;
  }
  .more {
    color: var(--muted);
    font-size: 0.76rem;
    line-height: 1.25;
  }
</style>
