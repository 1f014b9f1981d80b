<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import Rich from '../i18n/Rich.svelte';
  import Cards from './Cards.svelte';
  import type { Player } from './player.svelte';
  import type { Explanation } from './explanation';
  import type { Tones } from './tone';

  interface Props {
    explanation: Explanation;
    tones: Tones;
    player: Player;
    /** If a chosen cell is being explained: its step, or 0 if it has none. */
    chosenStep: number | undefined;
    onclose: () => void;
  }
  const { explanation, tones, player, chosenStep, onclose }: Props = $props();
  const { t } = getLanguage();

  /** These buttons vanish when pressed, so the figure takes the focus. */
  function leave(event: Event, act: () => void): void {
    (event.target as Element).closest<HTMLElement>('[data-method]')?.focus({ preventScroll: true });
    act();
    onclose();
  }
</script>

<div class={['explanation', { chosen: chosenStep !== undefined }]}>
  {#if chosenStep !== undefined}
    <div class="jump">
      <span>{t('figure.chosen')}</span>
      {#if chosenStep >= Math.max(1, player.first)}
        <button class="small" onclick={(event) => leave(event, () => player.seek(chosenStep))}>
          {t('figure.jump', { step: grouped(chosenStep) })}
        </button>
      {/if}
      <button class="small" onclick={(event) => leave(event, onclose)}>{t('site.close')}</button>
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (very long values make it scroll) -->
  <div role="status" aria-live={player.playing ? 'off' : 'polite'} tabindex="0">
    <p class="sentence"><Rich text={explanation.sentence} /></p>
    <Cards {explanation} {tones} />
  </div>
</div>

<style>
  .explanation {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  [role='status'] {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.35rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  :global(.stacked) .explanation :global(.cards) {
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
  }
  :global(.stacked) .explanation :global(.option > :first-child) {
    grid-column: 1 / 3;
  }
  :global(.stacked) .explanation :global(.option > *) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  :global(.stacked) .explanation :global(.value) {
    grid-area: 2 / 2;
  }
  /* The sentence takes the spare room, so that the cards keep their place. */
  .sentence {
    flex: none;
    margin: 0 0 auto;
    padding-top: 0.3rem;
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
  :global(.beside) .sentence {
    padding-top: 0.7rem;
    font-size: 1.06rem;
  }
  :global(.beside) .explanation :global(.option) {
    padding-block: 0.55rem;
  }
  .jump {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    color: var(--muted);
    font-size: 0.82rem;
  }
  .jump span {
    margin-right: auto;
  }
  .chosen .sentence {
    padding-top: 0.1rem;
    font-size: 0.9rem;
    line-height: 1.3;
  }
  @media screen and (max-width: 900px) {
    .explanation .sentence {
      padding-top: 0.1rem;
      font-size: 0.92rem;
    }
    .explanation [role='status'] :global(.option) {
      padding: 0.25rem 0.6rem;
      font-size: 0.84rem;
    }
  }
  @media screen and (min-width: 661px) and (max-width: 900px) {
    :global(.three) [role='status'] {
      gap: 0.2rem;
    }
    :global(.three) .explanation :global(.option) {
      padding-block: 0.1rem;
      font-size: 0.8rem;
      line-height: 1.25;
    }
  }
  @media screen and (max-width: 660px), screen and (max-height: 500px) {
    [role='status'] {
      gap: 0.2rem;
    }
    .explanation .sentence {
      padding: 0.1rem 0.25rem 0;
      font-size: 0.86rem;
      line-height: 1.3;
    }
    .explanation [role='status'] :global(.option) {
      column-gap: 0.4rem;
      padding: 0.15rem 0.5rem;
      font-size: 0.78rem;
      line-height: 1.25;
    }
    .explanation :global(.option > :first-child) {
      grid-column: 1 / 3;
    }
    .explanation :global(.formula) {
      align-self: center;
      font-size: 0.68rem;
      line-height: 1.3;
    }
    .explanation :global(.value) {
      grid-area: 2 / 2;
      font-size: 0.9rem;
      line-height: 1.1;
    }
    .explanation :global(.value span) {
      margin-left: 0.2rem;
    }
  }
</style>
