<!-- Saves progress, attempts and drafts to a file, and merges such a file back in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { Refusal } from '../../input/refusal';
  import { textOf, WHITEBOARD } from '../../playground/stored-draft';
  import { log } from '../../progress/log.svelte';
  import { progress } from '../../progress/progress.svelte';
  import { downloadText } from '../../share/download';
  import type { Entry } from '../course/entry';
  import {
    type Clash,
    mergeBackup,
    MOST_MEGABYTES,
    readBackup,
    takeTheirs,
    writeBackup,
  } from './backup';

  const { course }: { course: Entry[] } = $props();
  const { t } = getLanguage();

  // Until the page's script runs, a press would be lost.
  let isLive = $state(false);
  onMount(() => void (isLive = true));

  let picker: HTMLInputElement;
  let [news, fault] = $state(['', '']);
  let clashes: Clash[] = $state.raw([]);

  /** Anything here may be refused: by us, or by the browser's storage. */
  async function attempt(act: () => void | Promise<void>): Promise<void> {
    fault = '';
    try {
      await act();
    } catch (error) {
      fault = error instanceof Refusal ? t(error.message, error.params) : t('backup.blocked');
    }
    progress.refresh();
    log.refresh();
  }

  function save(): void {
    const day = new Date().toLocaleDateString('sv');
    const text = writeBackup(localStorage, progress.facts, log.attempts);
    downloadText(text, `cell-by-cell-${day}.json`);
  }

  async function load(): Promise<void> {
    const [file] = picker.files ?? [];
    // Or choosing the same file again would do nothing.
    picker.value = '';
    if (!file) return;
    [news, clashes] = ['', []];
    if (file.size > MOST_MEGABYTES * 1e6)
      throw new Refusal('backup.tooLarge', { limit: MOST_MEGABYTES });
    const {
      facts,
      drafts,
      clashes: found,
    } = mergeBackup(localStorage, readBackup(await file.text()));
    [news, clashes] = [t('backup.loaded', { facts, drafts }), found];
  }

  /** A problem that is not in the course goes by its id, so that two clashes can be told apart. */
  function titleOf(problem: string): string {
    if (problem.startsWith(WHITEBOARD))
      return t('backup.whiteboard', { name: problem.slice(WHITEBOARD.length) });
    if (problem === 'other') return t('backup.other');
    return course.find(({ id }) => id === problem)?.title ?? problem;
  }

  function settle(clash: Clash, side: 'mine' | 'theirs'): void {
    const newer = side === 'theirs' ? takeTheirs(localStorage, clash) : undefined;
    clashes = clashes.flatMap((each) => (each === clash ? (newer ?? []) : each));
    if (side === 'theirs') news = '';
    if (newer) throw new Refusal('backup.changed');
  }
</script>

<button class="small" disabled={!isLive} onclick={() => attempt(save)}>{t('backup.save')}</button>
<button class="small" disabled={!isLive} onclick={() => picker.click()}>{t('backup.load')}</button>
<input type="file" accept=".json" hidden bind:this={picker} onchange={() => attempt(load)} />

<p aria-live="polite">{news}</p>
{#if fault}<p role="alert">{fault}</p>{/if}
{#each clashes as clash (clash.problem)}
  {const title = $derived(titleOf(clash.problem))}
  <div class="card" role="group" aria-label={title}>
    <p>{t('backup.clash', { title })}</p>
    {#each ['mine', 'theirs'] as const as side (side)}
      <div>
        <textarea
          readonly
          rows="8"
          wrap="off"
          aria-label={t(`backup.${side}`)}
          value={textOf(clash[side])}></textarea>
        <button onclick={() => attempt(() => settle(clash, side))}>{t(`backup.${side}`)}</button>
      </div>
    {/each}
  </div>
{/each}

<style>
  p {
    margin: 0.5rem 0 0;
  }
  .card {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.5rem 1rem;
    margin-top: 0.75rem;
    padding: 0.25rem 1rem 1rem;
  }
  .card p {
    grid-column: 1 / -1;
  }
  .card textarea {
    width: 100%;
    font-size: 0.8rem;
  }
</style>
