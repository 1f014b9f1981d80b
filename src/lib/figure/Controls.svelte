<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import KeyHelp from './KeyHelp.svelte';
  import type { Player } from './player.svelte';
  import StepField from './StepField.svelte';

  const { player }: { player: Player } = $props();
  const { t } = getLanguage();

  const trace = $derived(player.recorded?.trace);
  const [first, step, last] = $derived(
    trace ? [player.first, player.step, player.last] : [0, 0, 0],
  );
  const hasRows = $derived(!trace || trace.calls.starts.length === 0);
  const position = $derived(t('player.position', { step: grouped(step), last: grouped(last) }));

  const ICONS: Record<string, string> = {
    first: 'M4 3v10M12 3 7 8l5 5',
    previousRow: 'M8 3 3 8l5 5M13 3 8 8l5 5',
    previous: 'M10 3 5 8l5 5',
    play: 'M4.5 3v10l8-5z',
    pause: 'M4 3h2v10H4zM10 3h2v10h-2z',
    next: 'm6 3 5 5-5 5',
    nextRow: 'm8 3 5 5-5 5M3 3l5 5-5 5',
    last: 'M12 3v10M4 3l5 5-5 5',
  };
</script>

{#snippet icon(name: string)}
  <svg viewBox="0 0 16 16" aria-hidden="true"><path d={ICONS[name]} /></svg>
{/snippet}

{#snippet jump(name: string, act: () => void)}
  <button
    class="jump {name}"
    aria-label={t(`player.${name}`)}
    title={t(`player.${name}`)}
    onclick={act}
  >
    {@render icon(name)}
  </button>
{/snippet}

<div class="controls">
  <div class={['buttons', { long: player.speeds.includes('whole') }]}>
    {@render jump('first', () => player.seek(0))}
    {#if hasRows}{@render jump('previousRow', () => player.skipRound(-1))}{/if}
    <button class="main" data-action="previous" onclick={() => player.stepBy(-1)}>
      {@render icon('previous')}{t('player.previous')}
    </button>
    <button class="main primary" data-action="play" onclick={() => player.toggle()}>
      {@render icon(player.playing ? 'pause' : 'play')}
      {t(player.playing ? 'player.pause' : 'player.play')}
    </button>
    <button class="main" data-action="next" onclick={() => player.stepBy(1)}>
      {t('player.next')}{@render icon('next')}
    </button>
    {#if hasRows}{@render jump('nextRow', () => player.skipRound(1))}{/if}
    {@render jump('last', () => player.seek(Infinity))}
  </div>
  <div class="slider">
    <input
      type="range"
      min={first}
      max={last}
      value={step}
      disabled={!trace}
      aria-label={t('player.step')}
      aria-valuetext={position}
      oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
    />
  </div>
  {#if player.canSkip}
    <button
      class={['skip', { primary: player.skips }]}
      aria-pressed={player.skips}
      disabled={player.predicting}
      onclick={() => player.toggleSkipping()}
    >
      {t('player.skip')}
    </button>
  {/if}
  <StepField {player} {step} {last} />
  <select
    aria-label={t('player.speed')}
    bind:value={() => player.speed, (speed) => player.setSpeed(speed)}
  >
    {#each player.speeds as speed (speed)}
      <option value={speed}>{speed === 'whole' ? t('player.whole') : `${speed}×`}</option>
    {/each}
  </select>
  <KeyHelp {player} />
  <p class="printed">{position}</p>
</div>

<style>
  .controls {
    position: relative;
    display: flex;
    gap: 0.4rem 0.7rem;
    align-items: center;
    padding: 0.65rem 1.25rem;
    border-top: 1px solid var(--line);
  }
  .buttons {
    display: flex;
    gap: 0.35rem;
  }
  .jump {
    padding-inline: 0.55rem;
  }
  .primary:where(.main) {
    width: 5.4rem;
  }
  svg {
    flex: none;
    width: 0.9rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .primary svg {
    fill: currentColor;
  }
  .slider {
    flex: 1;
    min-width: 3rem;
    height: 1.75rem;
  }
  /* Contained, so that moving it lays out nothing else. A flex item cannot be, hence its box. */
  input {
    display: block;
    width: 100%;
    height: 100%;
    margin: 0;
    contain: size layout;
  }
  select {
    max-width: 7.5rem;
  }
  .printed {
    display: none;
  }
  /* On two lines, it takes its room from the slider and moves nothing else. */
  @media (max-width: 1000px) {
    .skip {
      flex: none;
      width: min-content;
      padding: 0 0.3rem;
      font-size: 0.68rem;
      line-height: 1.15;
      white-space: normal;
      word-break: keep-all;
    }
    .slider {
      min-width: 1.5rem;
    }
  }
  @media (max-height: 500px) {
    .controls {
      gap: 0.4rem;
      padding: 0.35rem 0.6rem;
    }
  }
  @media (max-width: 900px) and (min-height: 501px), (max-width: 660px) {
    .controls {
      flex-wrap: wrap;
      gap: 0.4rem 0.5rem;
      padding: 0.5rem 0.6rem;
    }
    .buttons {
      width: 100%;
    }
    .main {
      flex: 1;
      width: auto;
      min-height: 2.5rem;
      padding-inline: 0.2rem;
    }
    select {
      max-width: 4.2rem;
    }
  }
  /* A small phone on its side has one line for everything, unless the step's number is long. */
  @media (max-height: 500px) and (max-width: 760px) {
    .controls {
      flex-wrap: wrap;
    }
    .buttons:not(.long) :is(.previousRow, .nextRow) {
      display: none;
    }
  }
  @media (max-width: 480px) {
    /* A long run needs the row buttons, and the icons on the others make room for them. */
    .buttons:not(.long) :is(.previousRow, .nextRow),
    .long .main svg {
      display: none;
    }
    .long ~ .slider {
      flex-basis: calc(100% - 5rem);
      height: 1.5rem;
    }
    .long ~ .skip {
      height: 1.5rem;
      min-height: 0;
      line-height: 1;
    }
    .long ~ select {
      max-width: 7.5rem;
      margin-left: auto;
    }
  }
  @media print {
    .controls > :global(*) {
      display: none !important;
    }
    .controls > .printed {
      display: block !important;
      margin: 0;
    }
  }
</style>
