<!-- What a run gave: its value or its error, and its picture or why there is none. -->
<script lang="ts">
  import Stage from '../../figure/Stage.svelte';
  import { getLanguage } from '../../i18n/context';
  import { shorten } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import type { Input } from '../../input/read-input';
  import type { Judge } from '../check/judge';
  import { CODE_LANGUAGES } from '../language';
  import { limitWords } from '../limits';
  import { choiceOf } from '../meaning/meaning';
  import { meaningsFor } from '../meaning/sides';
  import type { OwnFigure } from '../replay/figure';
  import { whyNoPicture } from '../replay/picture';
  import type { Candidate } from '../replay/survey';
  import type { Session } from '../session.svelte';
  import FaultNote from './FaultNote.svelte';
  import SideBySide from './SideBySide.svelte';

  interface Props {
    session: Session;
    figure: OwnFigure | undefined;
    judge: Judge | undefined;
    input: Input | undefined;
    online: (line: number) => void;
    /** Told whether a comparison stands in for the picture. */
    oncompare: (isComparing: boolean) => void;
  }
  const { session, figure, judge, input, online, oncompare }: Props = $props();
  const { t } = getLanguage();
  const { ran, shown, stopped, player } = $derived(session);
  const trace = $derived(shown?.picture?.trace);

  /** The words of the meaning to compare with. They stay chosen from one run to the next. */
  let chosen = $state('');
  const meanings = $derived(
    new Map(
      (trace && judge && input ? meaningsFor(trace, judge.meanings(input)) : []).map((each) => [
        choiceOf(each, t),
        each,
      ]),
    ),
  );
  const meaning = $derived(player.presenting ? undefined : meanings.get(chosen));

  $effect(() => oncompare(meaning !== undefined));

  const nameOf = ({ kind, name }: Candidate): string =>
    shorten(name, 24) + (kind === 'function' ? '()' : '');
</script>

<div class="summary" aria-live="polite">
  {#if stopped?.reason === 'blank'}
    <p>{t('stop.blank')}</p>
  {:else if stopped}
    <p role="alert">{t(`stop.${stopped.reason}`, limitWords)}</p>
  {:else if ran}
    {const { outcome } = $derived(ran)}
    {const candidates = $derived(shown?.studied.survey.candidates ?? [])}
    {#if !outcome.fault && !session.checked}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long value makes it scroll) -->
      <p class="returned" tabindex={(outcome.value?.length ?? 0) > 60 ? 0 : undefined}>
        <Rich text={t.rich('run.returned', { value: outcome.value ?? '' })} />
      </p>
    {:else if outcome.fault && !session.checked}
      <div role="alert"><FaultNote fault={outcome.fault} entry={judge?.entry} {online} /></div>
    {/if}
    {#if candidates.length > 1}
      {const current = $derived(shown?.picture ? candidates.indexOf(shown.picture.candidate) : 0)}
      <label>
        {t('run.table')}
        <select bind:value={() => current, (table) => session.showTable(table)}>
          {#each candidates as candidate, index (index)}
            <option value={index}>{nameOf(candidate)}</option>
          {/each}
        </select>
      </label>
    {/if}
    {#if meanings.size > 0}
      <select
        class="meaning"
        data-testid="meaning"
        aria-label={t('sides.choose')}
        bind:value={() => (meaning ? chosen : ''), (words) => (chosen = words)}
      >
        <option value="">{t(meaning ? 'sides.none' : 'sides.choose')}</option>
        {#each meanings.keys() as words (words)}<option value={words}>{words}</option>{/each}
      </select>
    {/if}
    {#if shown?.run.recording.cut && figure}<p class="hint">{t('run.cut', limitWords)}</p>{/if}
  {/if}
</div>

{#if trace && meaning}
  <SideBySide {trace} {meaning} />
{:else if figure && player.recorded}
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
    {:else if session.work && session.language !== 'python' && (ran || session.checked)}
      {t('none.script', { language: CODE_LANGUAGES[session.language] })}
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
  .meaning {
    width: min(100%, 19rem);
    margin-left: auto;
    font-size: 0.88rem;
    text-overflow: ellipsis;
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
