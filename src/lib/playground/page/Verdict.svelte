<!-- How a check ended and, after a failure, what can be told of why. -->
<script lang="ts">
  import { cellName } from '../../figure/sheet/plane';
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import { isHang } from '../check/check';
  import type { Judge } from '../check/judge';
  import { limitWords } from '../limits';
  import { CallTrace } from '../replay/call-trace';
  import type { Checked, Session } from '../session.svelte';
  import FaultNote from './FaultNote.svelte';
  import Printed from './Printed.svelte';

  interface Props {
    checked: Checked;
    judge: Judge;
    session: Session;
    online: (line: number) => void;
  }
  const { checked, judge, session, online }: Props = $props();
  const { t } = getLanguage();
  const { result, diagnosis, stopped, progress } = $derived(checked);
  const { account, picture } = $derived(diagnosis ?? { account: undefined, picture: undefined });

  const value = $derived.by(() => {
    if (!result)
      return stopped?.reason === 'user' || stopped?.reason === 'time' ? 'stopped' : 'error';
    if (result.kind !== 'fail') return result.kind === 'pass' ? 'pass' : 'error';
    const { theirs, stopped: ended } = result.failure;
    if (ended === 'time' || theirs.fault?.cause === 'time') return 'stopped';
    // Code that cannot get through a single input is broken rather than wrong.
    return theirs.value === undefined && result.passed === 0 ? 'error' : 'fail';
  });
</script>

{#snippet goTo(step: number)}
  {#if picture && picture === session.shown?.picture}
    <button class="small" onclick={() => session.player.seek(step)}>{t('verdict.show')}</button>
  {/if}
{/snippet}

<div class="verdict {value}" data-testid="verdict" data-value={value}>
  {#if !result}
    <p>
      <b>{t(`stop.${stopped?.reason}`, limitWords)}</b>
      {t('verdict.before', { count: grouped(progress.done) })}
    </p>
  {:else if result.kind === 'pass'}
    <p><Rich text={t.rich('verdict.pass', { count: grouped(result.tried) })} /></p>
  {:else if result.kind === 'unrunnable'}
    <FaultNote fault={result.fault} entry={judge.entry} {online} />
  {:else}
    {const { input, theirs, stopped: ended } = $derived(result.failure)}
    <p>
      <Rich
        text={t.rich(theirs.value === undefined ? 'verdict.raised' : 'verdict.wrong', {
          call: `${judge.entry}(${judge.argumentsOf(input)})`,
          theirs: shorten(theirs.value ?? '', 60),
          right: judge.answer(input),
        })}
      />
      {#if theirs.value === undefined}{t('verdict.before', { count: grouped(result.passed) })}{/if}
      {#if !isHang(result.failure)}{t(result.leaks ? 'verdict.leaks' : 'verdict.smallest')}{/if}
    </p>
    {#if theirs.fault}<FaultNote fault={theirs.fault} {online} />{/if}
    {#if ended}<p>{t(`stop.${ended}`, limitWords)}</p>{/if}
    {#if theirs.output && !diagnosis}<Printed label={t('run.output')} text={theirs.output} />{/if}
    <ul>
      {#if account?.right}
        <li>
          {#each account.meanings as meaning (meaning)}
            {t('verdict.tableRight', { meaning: t(`meaning.${meaning}`) })}
          {/each}
          {t('verdict.lookElsewhere')}
        </li>
      {:else if account && picture}
        {const { trace } = $derived(picture)}
        {const cell = $derived(
          trace instanceof CallTrace
            ? trace.nameOf(account.key)
            : cellName(trace.tables[0], account.key),
        )}
        <li>
          <Rich
            text={t.rich(account.isStart ? 'verdict.start' : 'verdict.cell', {
              cell,
              value: account.value,
            })}
          />
          {#each account.readings as { meaning, expected } (meaning)}
            <Rich
              text={t.rich('verdict.belongs', { meaning: t(`meaning.${meaning}`), expected })}
            />
          {/each}
          {@render goTo(account.step)}
        </li>
      {/if}
      {#each diagnosis?.findings ?? [] as { id, step, params } (id)}
        <li><Rich text={t.rich(`finding.${id}`, params)} /> {@render goTo(step)}</li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .verdict {
    margin-top: 0.6rem;
    padding: 0.25rem 0.8rem;
    border-left: 4px solid var(--bad);
    border-radius: 0.5rem;
    background: var(--bad-soft);
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
  .pass {
    border-color: var(--good);
    background: var(--good-soft);
  }
  p,
  li {
    margin: 0.2rem 0;
  }
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
  button.small {
    min-height: 1.5rem;
  }
</style>
