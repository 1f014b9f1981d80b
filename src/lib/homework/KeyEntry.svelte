<!-- All that a marker needs for one variant. -->
<script lang="ts">
  import { sceneAt } from '../figure/recorded';
  import { getLanguage } from '../i18n/context';
  import { exact } from '../i18n/numbers';
  import Rich from '../i18n/Rich.svelte';
  import type { Text } from '../i18n/translate';
  import { mainSolver, type Problem } from '../lesson/problem';
  import type { SolutionModule } from '../lesson/solution';
  import type { Move } from '../recurrence/walk';
  import { sameKey } from '../trace/key';
  import type { Value } from '../values/value';
  import Given from './Given.svelte';
  import KeyPart from './KeyPart.svelte';
  import { paperOf } from './paper';
  import type { Variant } from './variant';

  interface Props {
    problem: Problem;
    variant: Variant;
    solution: SolutionModule | undefined;
  }
  const { problem, variant, solution }: Props = $props();
  const { t } = getLanguage();

  const { number, input, trace, symptoms, moves, planted } = $derived(variant);
  const { end, solved, keyAt } = $derived(paperOf(problem, variant, t));
  const { table: figure } = $derived(problem.figures);
  const name = $derived(mainSolver(problem).namer(input));
  const signs = $derived(symptoms.filter(({ answer, first }) => first || answer !== trace.answer));
  const ringed = $derived(planted ? [planted.first] : (moves ?? []));

  /** A move in the words of its card. A base case has none, and matters only if it is worth something. */
  function said({ state, option }: Move<Value>): Text {
    const scene = sceneAt({ trace }, end.lastWrite(state), input, t);
    if (option.role === 'base')
      return option.value && scene.moment.step ? figure.explain(scene).sentence : [];
    const told = { ...scene, state, cell: name(state), name };
    return [
      { text: `${told.cell} `, style: 'code' },
      ...figure.declared.words.card(told, option).text,
    ];
  }
</script>

<KeyPart
  {number}
  answer={trace.answer}
  table={solved}
  ringed={(row, column) => ringed.some(({ state }) => sameKey(state, keyAt(row, column)))}
>
  {#snippet given()}<Given {problem} {input} />{/snippet}
  <div class="notes">
    <p>
      <Rich text={t.rich('key.answer', { answer: trace.answer })} />
      <Rich text={figure.verdict({ input, moment: end, t })} />
    </p>
    {#if planted}
      {const { step, state, value } = $derived(planted.first)}
      <p>
        <Rich
          text={t.rich('key.planted', {
            step,
            cell: name(state),
            value,
            right: end.value(state) ?? '',
            slip: planted.ids.map((id) => t(`slip.${id}.name`)).join(t('key.or')),
          })}
        />
      </p>
    {:else if moves?.length}
      <p>{t('key.solution')}</p>
      {#if solution}
        <solution.default {input} {moves} played={moves.length} />
      {:else}
        <ol>
          {#each moves
            .toReversed()
            .map(said)
            .filter((text) => text.length > 0) as text, index (index)}
            <li><Rich {text} /></li>
          {/each}
        </ol>
      {/if}
    {/if}
  </div>
  <table class="slips">
    <thead>
      <tr>
        {#each ['gives', 'from', 'slip'] as key (key)}<th>{t(`key.${key}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each signs as { id, answer, first } (id)}
        <tr data-slip={id}>
          <td>
            {#if answer === trace.answer}{t('key.same')}{:else}<b>{exact(answer)}</b>{/if}
          </td>
          <td>{first ? `${name(first.state)} = ${exact(first.value)}` : '—'}</td>
          <td>{t(`slip.${id}.name`)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</KeyPart>

<style>
  p,
  ol {
    margin: 0.2em 0;
  }
  .slips {
    margin-top: 0.3em;
  }
  .slips :is(th, td) {
    padding: 0.05em 1em 0.05em 0;
    border: 0;
  }
  .slips :is(th, td):not(:last-child) {
    width: 1%;
    white-space: nowrap;
  }
  .slips td:not(:last-child) {
    font-family: var(--mono);
  }
</style>
