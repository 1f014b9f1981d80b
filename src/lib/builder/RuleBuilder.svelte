<!-- The recipe's five questions, answered by running what the learner builds. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import { type Builder, MOST_HINTS } from './builder.svelte';
  import { type Stage, STAGES } from './derivation';
  import Parts from './Parts.svelte';
  import Verdict from './Verdict.svelte';

  const { builder }: { builder: Builder } = $props();
  const { t } = getLanguage();
  const { stage, derivation, next, hints } = $derived(builder);

  let root: HTMLElement;
  /** The stage at which Try was pressed with nothing to try. */
  let lacking: Stage | undefined = $state();

  /** On a phone, the reply is below the buttons. */
  async function reply(act: () => void): Promise<void> {
    act();
    await tick();
    root
      .querySelector('.reply > :last-child :is([aria-live] > *)')
      ?.scrollIntoView({ block: 'nearest' });
  }

  async function hint(): Promise<void> {
    builder.hint();
    await tick();
    root.querySelector('.tip:last-child')?.scrollIntoView({ block: 'nearest' });
  }

  function attempt(): void {
    lacking = stage;
    builder.try();
  }

  async function moveTo(wanted: Stage): Promise<void> {
    lacking = undefined;
    builder.open(wanted);
    await tick();
    root.querySelector('input')?.focus();
  }
</script>

<section data-testid="derive" aria-label={t('rule.title')} bind:this={root}>
  <div class="top">
    <b>{t('rule.title')}</b>
    <div class="stages" role="group" aria-label={t('rule.stages')}>
      {#each STAGES as each (each)}
        {const passed = $derived(builder.hasPassed(each))}
        <button
          class={['on-paper', { passed }]}
          aria-current={each === stage ? 'step' : undefined}
          disabled={each !== 'state' && !builder.hasState}
          onclick={() => builder.open(each)}
        >
          {#if passed}<span role="img" aria-label={t('rule.passed')}>✓</span>{/if}
          {t(`stage.${each}`)}
        </button>
      {/each}
    </div>
    <button class="small" onclick={() => builder.restart()}>{t('rule.restart')}</button>
  </div>

  <div class="asking">
    {#if stage !== 'state'}
      <p class="meaning">
        <span class="cell">{derivation.state[derivation.solution.state].formula}</span>
        <Rich text={t.rich(`state.${derivation.solution.state}`)} />
      </p>
    {/if}
    <Parts {builder} />
    <div class="row">
      {#if builder.hasPassed(stage) && next}
        <button class="primary" onclick={() => moveTo(next)}>
          {t('rule.next', { stage: t(`stage.${next}`) })}
        </button>
      {/if}
      <button class={{ primary: !builder.hasPassed(stage) }} onclick={() => reply(attempt)}>
        {t('rule.try')}
      </button>
      {#if !builder.isSupplied(stage)}
        <button aria-disabled={hints === MOST_HINTS} onclick={hint}>
          {t('rule.hint')}
        </button>
      {/if}
      <button onclick={() => reply(() => builder.show())}>{t('rule.show')}</button>
    </div>
    <div aria-live="polite">
      {#if lacking === stage && !builder.isAnswered(stage)}
        <p class="tip">{t(stage === 'choices' ? 'rule.lacking.choices' : 'rule.lacking')}</p>
      {/if}
      {#each { length: builder.isSupplied(stage) ? 0 : hints }, index (index)}
        <p class="tip"><Rich text={t.rich(`hint.${stage}.${index + 1}`)} /></p>
      {/each}
    </div>
  </div>

  <div class="reply">
    <div class="verdict">
      <Verdict {builder} />
      {#if !builder.isTried}<p class="hint">
          {t(stage === 'state' ? 'rule.how.state' : 'rule.how')}
        </p>{/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr);
    gap: 0.75rem 1.5rem;
    align-content: start;
    align-items: start;
    /* A lesson gives the rule away just below, so that is kept out of sight. */
    min-height: min(38rem, 100svh - 7rem);
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.2rem 0.75rem;
    align-items: center;
    justify-content: space-between;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  .stages {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
  }
  .stages button {
    gap: 0.15rem;
    padding-inline: 0.5rem;
    border: 0;
    background: none;
  }
  .passed {
    color: var(--good);
  }
  .stages [aria-current] {
    font-weight: 700;
    text-decoration: underline 2px;
    text-underline-offset: 0.45em;
  }
  .asking,
  .reply,
  .verdict {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  p {
    margin: 0;
  }
  .meaning {
    color: var(--muted);
  }
  .cell {
    margin-right: 0.2rem;
    padding: 0.1rem 0.35rem;
    border-radius: 0.3rem;
    background: var(--inset);
    color: var(--ink);
    font: 0.9em var(--mono);
  }
  .tip {
    margin-bottom: 0.35rem;
    padding: 0.35rem 0.75rem;
    border-radius: 0.4rem;
    background: var(--marker);
  }
  @media (max-width: 860px) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (max-width: 560px) {
    .stages {
      flex-basis: 100%;
      order: 1;
      justify-content: space-between;
    }
    .stages button {
      padding-inline: 0.1rem;
      font-size: 0.82rem;
    }
  }
</style>
