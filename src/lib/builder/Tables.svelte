<!-- The learner's table beside the correct one, to step through. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Player } from '../figure/player.svelte';
  import { handleShortcut } from '../figure/shortcuts';
  import Stage from '../figure/Stage.svelte';
  import { getLanguage } from '../i18n/context';
  import { TONES } from '../whiteboard/views/explain';
  import type { Breakdown } from './breakdown';
  import type { Builder } from './builder.svelte';
  import { tablesOf } from './tables';

  const props: { builder: Builder; breakdown: Breakdown } = $props();
  const { builder, breakdown } = untrack(() => ({ ...props }));
  const { t } = getLanguage();

  const { spec, recorded, step } = tablesOf(breakdown, builder.picks);
  const player: Player = new Player(() => builder.write({ step: [String(player.step)] }));
  player.recorded = recorded;
  player.open(/^\d+$/.test(builder.read('step')[0]) ? Number(builder.read('step')[0]) : step);
  $effect(() => () => player.pause());
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys bubble up from its controls) -->
<div
  role="group"
  aria-label={t('tables.label')}
  onkeydown={(event) => handleShortcut(event, player)}
>
  <Stage {spec} {player} {recorded} input={breakdown.input} tones={TONES} />
  <div class="row">
    <button data-action="previous" onclick={() => player.seek(player.step - 1)}>
      {t('player.previous')}
    </button>
    <button data-action="next" onclick={() => player.seek(player.step + 1)}>
      {t('player.next')}
    </button>
    <input
      type="range"
      max={player.last}
      value={player.step}
      aria-label={t('player.step')}
      aria-valuetext={t('player.position', { step: player.step, last: player.last })}
      oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
    />
    <span class="hint">{player.step} / {player.last}</span>
  </div>
</div>

<style>
  [role='group'] :global(.stage.stage-space) {
    height: 27rem;
    padding: 0;
  }
  [role='group'] :global(.caption) {
    --good: var(--edge);
    --good-soft: var(--inset);
  }
  /* The mark on the cell that is stuck. */
  [role='group'] :global(.comparison > :first-child) {
    --good: var(--bad);
  }
  .row {
    margin-top: 0.5rem;
  }
  input {
    flex: 1;
    min-width: 4rem;
    height: 1.75rem;
  }
  @media (max-width: 560px) {
    [role='group'] :global(.stage.stage-space) {
      height: 33rem;
    }
  }
</style>
