<!-- How a check ended and, after a failure, what can be told of why. -->
<script lang="ts">
  import { cellName } from '../../figure/sheet/plane';
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import type { Judge } from '../check/judge';
  import { limitWords } from '../limits';
  import type { Checked, Session } from '../session.svelte';
  import FaultNote from './FaultNote.svelte';

  interface Props {
    checked: Checked;
    judge: Judge;
    session: Session;
    online: (line: number) => void;
    onstep: (step: number) => void;
  }
  const { checked, judge, session, online, onstep }: Props = $props();
  const { t } = getLanguage();
  const { result, diagnosis, halt, progress } = $derived(checked);

  const value = $derived.by(() => {
    if (!result) return halt === 'user' || halt === 'time' ? 'stopped' : 'error';
    if (result.kind !== 'fail') return result.kind === 'pass' ? 'pass' : 'error';
    // Code that cannot get through a single input is broken rather than wrong.
    return result.failure.theirs.fault && result.passed === 0 ? 'error' : 'fail';
  });
  const wrongCell = $derived(diagnosis?.table?.right === false ? diagnosis.table : undefined);
  const table = $derived(
    session.shown?.table === 0 ? session.shown.replay?.trace.tables[0] : undefined,
  );
</script>

{#snippet goTo(step: number)}
  {#if table}<button class="small" onclick={() => onstep(step)}>{t('verdict.show')}</button>{/if}
{/snippet}

<div class="verdict {value}" data-testid="verdict" data-value={value}>
  {#if !result}
    <p>
      <b>{t(`stop.${halt}`, limitWords)}</b>
      {t('verdict.before', { count: grouped(progress.done) })}
    </p>
  {:else if result.kind === 'pass'}
    <p><Rich text={t.rich('verdict.pass', { count: grouped(result.tried) })} /></p>
  {:else if result.kind === 'unloadable'}
    <FaultNote fault={result.fault} entry={judge.entry} {online} />
  {:else}
    {const { input, theirs, right } = $derived(result.failure)}
    <p>
      <Rich
        text={t.rich(theirs.fault ? 'verdict.raised' : 'verdict.wrong', {
          call: `${judge.entry}(${judge.argumentsOf(input)})`,
          theirs: shorten(theirs.value ?? '', 60),
          right: judge.printed(right),
        })}
      />
      {t(result.leaks ? 'verdict.leaks' : 'verdict.smallest')}
    </p>
    {#if theirs.fault}<FaultNote fault={theirs.fault} {online} />{/if}
    <ul>
      {#if diagnosis?.table?.right}
        <li>{t('verdict.tableRight', { kind: t(`kind.${diagnosis.table.kind}`) })}</li>
      {:else if wrongCell && table}
        {const { key, value: held, step, readings } = $derived(wrongCell)}
        <li>
          <Rich text={t.rich('verdict.cell', { cell: cellName(table, key), value: held })} />
          {#each readings as { kind, expected } (kind)}
            <Rich text={t.rich('verdict.belongs', { kind: t(`kind.${kind}`), expected })} />
          {/each}
          {@render goTo(step)}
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
    padding: 0.5rem 1.1rem;
    border-left: 4px solid var(--bad);
    border-radius: 0.5rem;
    background: var(--bad-soft);
    overflow-wrap: anywhere;
  }
  .pass {
    border-color: var(--good);
    background: var(--good-soft);
  }
  p,
  li {
    margin: 0.3rem 0;
  }
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
