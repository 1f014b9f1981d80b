<!-- An input that the code gets wrong, and what can be told of why. -->
<script lang="ts">
  import { cellName } from '../../figure/sheet/plane';
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import Rich from '../../i18n/Rich.svelte';
  import { type CheckResult, isHang } from '../check/check';
  import type { Diagnosis } from '../check/diagnose';
  import { limitWords } from '../limits';
  import { CallTrace } from '../replay/call-trace';
  import type { Session } from '../session.svelte';
  import FaultNote from './FaultNote.svelte';
  import Printed from './Printed.svelte';
  import Sentences from './Sentences.svelte';
  import { endingOf, QUOTED } from './verdict';

  interface Props {
    result: Extract<CheckResult, { kind: 'fail' }>;
    diagnosis: Diagnosis | undefined;
    session: Session;
    online: (line: number) => void;
  }
  const { result, diagnosis, session, online }: Props = $props();
  const { t } = getLanguage();
  const { call, answer, theirs, stopped } = $derived(result.failure);
  const { account, picture } = $derived(diagnosis ?? { account: undefined, picture: undefined });
</script>

{#snippet goTo(step: number)}
  {#if picture && picture === session.shown?.picture}
    <button class="small" onclick={() => session.player.seek(step)}>{t('verdict.show')}</button>
  {/if}
{/snippet}

<p>
  <Sentences
    texts={[
      t.rich(`verdict.${endingOf(theirs, stopped)}`, {
        call: `${result.name}(${shorten(call, QUOTED.call)})`,
        theirs: shorten(theirs.value ?? '', QUOTED.value),
        right: answer.text,
      }),
      theirs.value === undefined &&
        result.passed > 0 &&
        t.rich('verdict.before', { count: grouped(result.passed) }),
      !isHang(result.failure) && t.rich(result.leaks ? 'verdict.leaks' : 'verdict.smallest'),
    ]}
  />
</p>
{#if theirs.fault}<FaultNote fault={theirs.fault} {online} />{/if}
{#if stopped}<p>{t(`stop.${stopped}`, limitWords)}</p>{/if}
{#if theirs.output && !diagnosis}<Printed label={t('run.output')} text={theirs.output} />{/if}
<ul>
  {#if account?.right}
    <li>
      <Sentences
        texts={[
          ...account.meanings.map((meaning) =>
            t.rich('verdict.tableRight', { meaning: t(`meaning.${meaning}`) }),
          ),
          t.rich('verdict.lookElsewhere'),
        ]}
      />
    </li>
  {:else if account && picture}
    {const { trace } = $derived(picture)}
    {const cell = $derived(
      trace instanceof CallTrace
        ? trace.nameOf(account.key)
        : cellName(trace.tables[0], account.key),
    )}
    <li>
      <Sentences
        texts={[
          diagnosis &&
            diagnosis.call !== call &&
            t.rich('verdict.other', {
              call: `${result.name}(${shorten(diagnosis.call, QUOTED.call)})`,
            }),
          t.rich(account.isStart ? 'verdict.start' : 'verdict.cell', {
            cell,
            value: account.value,
          }),
          ...account.readings.flatMap(({ meaning, expected, part }) => [
            t.rich(expected === 'inf' ? 'verdict.impossible' : 'verdict.belongs', {
              meaning: t(`meaning.${meaning}`),
              expected,
            }),
            part !== undefined && t.rich('verdict.covers', { part }),
          ]),
        ]}
      />
      {@render goTo(account.step)}
    </li>
  {/if}
  {#each diagnosis?.findings ?? [] as { id, step, params } (id)}
    <li><Rich text={t.rich(`finding.${id}`, params)} /> {@render goTo(step)}</li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
