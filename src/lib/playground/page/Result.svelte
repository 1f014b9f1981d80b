<!-- What a run gave: its value or its error, and its picture or why there is none. -->
<script lang="ts">
  import Stage from '../../figure/Stage.svelte';
  import { getLanguage } from '../../i18n/context';
  import { shorten } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import { limitWords } from '../limits';
  import type { OwnFigure } from '../replay/figure';
  import { whyNoPicture } from '../replay/picture';
  import type { Candidate } from '../replay/survey';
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
  const { shown, stopped, player } = $derived(session);

  const nameOf = ({ kind, name }: Candidate): string =>
    shorten(name, 24) + (kind === 'function' ? '()' : '');
</script>

<div class="summary" aria-live="polite">
  {#if stopped?.reason === 'blank'}
    <p>{t('stop.blank')}</p>
  {:else if stopped}
    <p role="alert">{t(`stop.${stopped.reason}`, limitWords)}</p>
  {:else if shown}
    {const { outcome, recording } = $derived(shown.run)}
    {const { candidates } = $derived(shown.studied.survey)}
    {#if !outcome.fault && !session.checked}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long value makes it scroll) -->
      <p class="returned" tabindex={(outcome.value?.length ?? 0) > 60 ? 0 : undefined}>
        <Rich text={t.rich('run.returned', { value: outcome.value ?? '' })} />
      </p>
    {:else if outcome.fault && !session.checked}
      <div role="alert"><FaultNote fault={outcome.fault} {entry} {online} /></div>
    {/if}
    {#if candidates.length > 1}
      {const current = $derived(shown.picture ? candidates.indexOf(shown.picture.candidate) : 0)}
      <label>
        {t('run.table')}
        <select bind:value={() => current, (table) => session.showTable(table)}>
          {#each candidates as candidate, index (index)}
            <option value={index}>{nameOf(candidate)}</option>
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
      {const names = $derived(shown.studied.survey.state?.names.slice(0, 4).join(', ') ?? '')}
      <span>
        <Rich text={t.rich(`none.${whyNoPicture(shown.studied)}`, { ...limitWords, names })} />
      </span>
    {:else if !session.work}
      {t('run.idle')}
    {/if}
  </p>
{/if}

<style>
  .summary {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 1.5rem;
    align-items: center;
    justify-content: space-between;
    padding-inline: 1rem;
  }
  .summary > * {
    margin: 0.4rem 0 0;
  }
  .returned {
    flex: 1 1 12rem;
    max-height: 3em;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  label:first-child {
    margin-left: auto;
  }
  select {
    min-height: 1.65rem;
    padding-block: 0;
  }
  [role='alert'] {
    width: 100%;
  }
  .empty {
    display: grid;
    flex: 1;
    place-content: center;
    max-width: 36rem;
    margin: 2rem auto;
    padding-inline: 1rem;
    font-size: 0.94rem;
    text-align: center;
  }
</style>
