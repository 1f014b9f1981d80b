<!-- The examples, the problems and the reader's drafts, each behind a button. -->
<script lang="ts">
  import { groups } from 'd3';
  import { onMount } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { onEnter } from '../../input/enter';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Desk } from '../desk.svelte';
  import { LONGEST_NAME } from '../drafts.svelte';
  import { EXAMPLES } from '../examples';
  import { fetchProblems } from '../supplier';

  const { desk }: { desk: Desk } = $props();
  const { locale, t } = getLanguage();
  const problems = new Lazy(() => fetchProblems(locale.id));
  onMount(() => problems.load());
  const { drafts } = $derived(desk);
  const id = $props.id();

  let refused: string | undefined = $state();

  /** A choice closes its menu. */
  const choosing =
    (act: () => unknown) =>
    ({ target }: Event) => {
      (target as Element).closest<HTMLElement>('[popover]')?.hidePopover();
      void act();
    };

  function rename({ target }: Event): void {
    const field = target as HTMLInputElement;
    const name = field.value.trim().replace(/\s+/g, ' ');
    if (name === '') field.value = drafts.current?.name ?? '';
    refused = name === '' || drafts.rename(name) ? undefined : name;
    desk.remember();
  }

  function remove(): void {
    drafts.remove();
    desk.remember();
  }
</script>

<button popovertarget="{id}-examples">
  {t('board.examples')} <span aria-hidden="true">▾</span>
</button>
<div id="{id}-examples" class="menu" popover>
  {#each Object.keys(EXAMPLES) as example (example)}
    <button class="choice" onclick={choosing(() => desk.chooseExample(example))}>
      {t(`example.${example}`)} <span class="hint">{t(`example.${example}.shows`)}</span>
    </button>
  {/each}
  {#if problems.failed}<LoadFailed />{/if}
  {#each groups(problems.current ?? [], ({ isPractice }) => isPractice) as [isPractice, members] (isPractice)}
    <details>
      <summary>{t(isPractice ? 'board.drills' : 'board.problems')}</summary>
      {#each members as problem (problem.id)}
        <button class="choice" onclick={choosing(() => desk.chooseProblem(problem.id))}>
          {problem.title}
        </button>
      {/each}
    </details>
  {/each}
</div>

<button popovertarget="{id}-drafts" onclick={() => ((refused = undefined), drafts.refresh())}>
  {t('drafts.title')} <span aria-hidden="true">▾</span>
</button>
<div id="{id}-drafts" class="menu" popover>
  {#if drafts.current}
    <div class="row">
      <label>
        {t('drafts.name')}
        <input
          name="draft"
          maxlength={LONGEST_NAME}
          value={drafts.current.name}
          onchange={rename}
          onkeydown={(event) => onEnter(() => rename(event))(event)}
        />
      </label>
      <button class="small" onclick={remove}>{t('drafts.remove')}</button>
    </div>
    {#if refused}<p role="alert">{t('drafts.taken', { name: refused })}</p>{/if}
  {:else}
    <p class="hint">{t('drafts.unsaved')}</p>
  {/if}
  {#each drafts.all as draft (draft.name)}
    <button
      class="choice"
      aria-current={draft.name === drafts.current?.name || undefined}
      onclick={choosing(() => desk.chooseDraft(draft))}
    >
      {draft.name}
    </button>
  {/each}
  <button class="new" onclick={choosing(() => desk.chooseProblem())}>{t('drafts.new')}</button>
</div>

<style>
  button > span[aria-hidden] {
    color: var(--muted);
    font-size: 0.7em;
  }
  .menu {
    inset: 6.75rem auto auto clamp(0.5rem, 8vw, 7rem);
    width: 25rem;
    max-width: calc(100vw - 2.5rem);
    max-height: calc(100dvh - 7.5rem);
    margin: 0;
    padding: 0.5rem;
  }
  .menu .choice,
  summary {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
    justify-content: space-between;
    width: 100%;
    padding: 0.45rem 0.6rem;
    border: 0;
    font-size: 0.88rem;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  summary {
    display: list-item;
    border-top: 1px solid var(--line);
  }
  .choice:hover,
  .choice[aria-current] {
    background: var(--inset);
  }
  .choice[aria-current] {
    font-weight: 650;
  }
  .row,
  p {
    margin: 0.2rem 0.6rem 0.5rem;
  }
  label {
    display: flex;
    flex: 1;
    gap: 0.4rem;
    align-items: center;
    font-size: 0.85rem;
    white-space: nowrap;
  }
  input {
    width: 100%;
    min-width: 6rem;
  }
  .new {
    margin: 0.4rem 0.6rem 0.2rem;
  }
</style>
