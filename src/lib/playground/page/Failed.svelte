<!-- An input that the code gets wrong, a change that mends it, and what its run did. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { grouped, shorten } from '../../i18n/numbers';
  import type { CheckResult } from '../check/check';
  import { inScript, rightsOf } from '../check/reference';
  import { limitWords } from '../limits';
  import type { Checked, Session } from '../session.svelte';
  import FaultNote from './FaultNote.svelte';
  import Printed from './Printed.svelte';
  import Repairs from './Repairs.svelte';
  import Sentences from './Sentences.svelte';
  import { endingOf, QUOTED } from './verdict';

  interface Props {
    result: Extract<CheckResult, { kind: 'fail' }>;
    seen: Checked['seen'];
    session: Session;
    online: (line: number) => void;
  }
  const { result, seen, session, online }: Props = $props();
  const { t } = getLanguage();
  const { call, answer, theirs, stopped } = $derived(result.failure);
  const rights = $derived(rightsOf(answer).length);
  const count = $derived(grouped(result.passed));
</script>

<p>
  <Sentences
    texts={[
      t.rich(`verdict.${endingOf(theirs, stopped)}${rights > 1 ? '.several' : ''}`, {
        call: `${result.name}(${shorten(call, QUOTED.call)})`,
        theirs: shorten(theirs.value ?? '', QUOTED.value),
        right: session.language === 'python' ? answer.text : inScript(answer.text),
        rights,
      }),
      theirs.value === undefined &&
        result.passed > 0 &&
        result.note !== 'onScreen' &&
        t.rich('verdict.before', { count }),
      result.note && t.rich(`verdict.${result.note}`, { count }),
    ]}
  />
</p>
{#if theirs.fault}<FaultNote fault={theirs.fault} {online} />{/if}
{#if stopped}<p>{t(`stop.${stopped}`, limitWords)}</p>{/if}
{#if theirs.output && !session.ran}<Printed label={t('run.output')} text={theirs.output} />{/if}
{#if session.repair}<Repairs search={session.repair} {online} />{/if}
{#each seen?.observations ?? [] as { id, step, params } (id)}
  <p data-testid="observation">
    <Sentences texts={[t.rich(`seen.${id}`, params), t.rich('seen.unproved')]} />
    {#if seen?.picture && seen.picture === session.shown?.picture}
      <button class="small" onclick={() => session.player.seek(step)}>{t('verdict.show')}</button>
    {/if}
  </p>
{/each}
