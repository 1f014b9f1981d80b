<!-- The recipe's five questions, answered by running what the learner builds. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import { type Builder, MOST_HINTS } from './builder.svelte';
  import PartPicker from './PartPicker.svelte';
  import { type Topic, TOPICS } from './picks';
  import RuleVerdict from './RuleVerdict.svelte';

  const { builder }: { builder: Builder } = $props();
  const { t } = getLanguage();
  const { topic, parts, next, hints } = $derived(builder);

  let root: HTMLElement;
  /** The topic at which Try was pressed with nothing to try. */
  let lacking: Topic | undefined = $state();

  /** On a phone, the reply is below the buttons. */
  async function reply(act: () => void): Promise<void> {
    act();
    await tick();
    root.querySelector('.reply [aria-live] > *')?.scrollIntoView({ block: 'nearest' });
  }

  async function hint(): Promise<void> {
    builder.hint();
    await tick();
    root.querySelector('.tip:last-child')?.scrollIntoView({ block: 'nearest' });
  }

  function attempt(): void {
    lacking = topic;
    builder.try();
  }

  async function moveTo(wanted: Topic): Promise<void> {
    lacking = undefined;
    builder.open(wanted);
    await tick();
    root.querySelector('input')?.focus();
  }
</script>

<section data-testid="derive" aria-label={t('rule.title')} bind:this={root}>
  <div class="top">
    <b>{t('rule.title')}</b>
    <div class="topics" role="group" aria-label={t('rule.topics')}>
      {#each TOPICS as each (each)}
        {const passed = $derived(builder.hasPassed(each))}
        <button
          class={['on-paper', { passed }]}
          aria-current={each === topic ? 'step' : undefined}
          disabled={each !== 'state' && !builder.hasState}
          onclick={() => builder.open(each)}
        >
          {#if passed}<span role="img" aria-label={t('rule.passed')}>✓</span>{/if}
          {t(`topic.${each}`)}
        </button>
      {/each}
    </div>
    <button class="small" onclick={() => builder.restart()}>{t('rule.restart')}</button>
  </div>

  <div class="asking">
    {#if topic !== 'state'}
      <p class="meaning">
        <span class="cell">{parts.state[parts.solution.state]}</span>
        <Rich text={t.rich(`state.${parts.solution.state}`)} />
      </p>
    {/if}
    <PartPicker {builder} />
    <div class="row">
      {#if builder.hasPassed(topic) && next}
        <button class="primary" onclick={() => moveTo(next)}>
          {t('rule.next', { topic: t(`topic.${next}`) })}
        </button>
      {/if}
      <button class={{ primary: !builder.hasPassed(topic) }} onclick={() => reply(attempt)}>
        {t('rule.try')}
      </button>
      {#if !builder.isSupplied(topic)}
        <button aria-disabled={hints === MOST_HINTS} onclick={hint}>
          {t('rule.hint')}
        </button>
      {/if}
      <button onclick={() => reply(() => builder.show())}>{t('rule.show')}</button>
    </div>
    <div aria-live="polite">
      {#if lacking === topic && !builder.isAnswered(topic)}
        <p class="tip">{t(topic === 'choices' ? 'rule.lacking.choices' : 'rule.lacking')}</p>
      {/if}
      {#each { length: builder.isSupplied(topic) ? 0 : hints }, index (index)}
        <p class="tip"><Rich text={t.rich(`hint.${topic}.${index + 1}`)} /></p>
      {/each}
    </div>
  </div>

  <div class="reply">
    <RuleVerdict {builder} />
    {#if !builder.isTried}<p class="hint">
        {t(topic === 'state' ? 'rule.how.state' : 'rule.how')}
      </p>{/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem 0.75rem;
    align-items: center;
    justify-content: space-between;
    padding-bottom: 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  .topics {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
  }
  .topics button {
    gap: 0.15rem;
    padding-inline: 0.5rem;
    border: 0;
    background: none;
  }
  .passed {
    color: var(--good);
  }
  .topics [aria-current] {
    font-weight: 700;
    text-decoration: underline 2px;
    text-underline-offset: 0.45em;
  }
  .asking,
  .reply {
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
  @media (max-width: 560px) {
    .topics {
      flex-basis: 100%;
      order: 1;
      justify-content: space-between;
    }
    .topics button {
      padding-inline: 0.1rem;
      font-size: 0.82rem;
    }
  }
</style>
