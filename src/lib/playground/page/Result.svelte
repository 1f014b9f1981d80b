<!-- What a run gave: its value or its error, its picture or why there is none, and its output. -->
<script lang="ts">
  import Stage from '../../figure/Stage.svelte';
  import { getLanguage } from '../../i18n/context';
  import { shorten } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import { limitWords } from '../limits';
  import type { OwnFigure } from '../replay/figure';
  import type { Session } from '../session.svelte';
  import FaultNote from './FaultNote.svelte';

  interface Props {
    session: Session;
    figure: OwnFigure | undefined;
    entry?: string;
    online: (line: number) => void;
  }
  const { session, figure, entry, online }: Props = $props();
  const { t } = getLanguage();
  const { shown, halt, player } = $derived(session);
</script>

<div class="summary" aria-live="polite">
  {#if halt}
    <p role="alert">{t(`stop.${halt}`, limitWords)}</p>
  {:else if shown}
    {const { outcome, recording } = $derived(shown.run)}
    {#if !outcome.fault}
      <p class="returned"><Rich text={t.rich('run.returned', { value: outcome.value ?? '' })} /></p>
    {:else if !session.checked}
      <div role="alert"><FaultNote fault={outcome.fault} {entry} {online} /></div>
    {/if}
    {#if shown.survey.candidates.length > 1}
      <label>
        {t('run.table')}
        <select bind:value={() => shown.table, (table) => session.showTable(table)}>
          {#each shown.survey.candidates as { name }, index (index)}
            <option value={index}>{shorten(name, 24)}</option>
          {/each}
        </select>
      </label>
    {/if}
    {#if recording.cut && figure}<p class="hint">{t('run.cut', limitWords)}</p>{/if}
  {/if}
</div>

{#if figure && player.recorded}
  {#key player.recorded}<Stage {...figure} {player} recorded={player.recorded} input={{}} />{/key}
{:else}
  <p class="empty hint">
    {#if session.busy}
      {t('run.running')}
    {:else if shown && !shown.run.outcome.fault}
      {t(
        shown.survey.recurses
          ? 'run.noMemo'
          : shown.run.recording.cut
            ? 'run.tooLarge'
            : 'run.noTable',
        limitWords,
      )}
    {:else}
      {t('run.idle')}
    {/if}
  </p>
{/if}

{#if shown?.run.output}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <pre role="group" aria-label={t('run.output')} tabindex="0" data-own-keys>{shown.run.output}</pre>
{/if}

<style>
  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5rem;
    align-items: center;
    padding-inline: 1.25rem;
  }
  .summary > * {
    margin: 0.4rem 0 0;
  }
  .returned {
    max-height: 6rem;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  [role='alert'] {
    width: 100%;
  }
  .empty {
    max-width: 36rem;
    margin: 2.5rem auto;
    padding-inline: 1rem;
    font-size: 0.94rem;
    text-align: center;
  }
  pre {
    max-height: 8rem;
    margin: 0 1.25rem 0.6rem;
    padding: 0.4rem 0.7rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--inset);
    font: 0.8rem/1.4 var(--mono);
  }
</style>
