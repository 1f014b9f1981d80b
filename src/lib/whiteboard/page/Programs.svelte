<!-- The recurrence as a program in each of four languages, and as LaTeX. -->
<script lang="ts" module>
  import type { Language } from '../../listings/listing';

  export type Format = Language | 'latex';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import { languages } from '../../listings/listing';
  import { programOf } from '../../notation/emit/program';
  import { Fault, orFault } from '../../notation/fault';
  import { formulaAsLatex } from '../../notation/print/latex';
  import type { Run } from '../../notation/run/solve';
  import { type Schedule, scheduleOf } from '../../notation/schedule/schedule';
  import { inSlicesUntil } from '../../trace/slices';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import { judgeFor, samplesOf } from '../judge';
  import type { Supplier } from '../supplier';

  const FORMATS = { ...languages, latex: 'LaTeX' };
  const KEYWORDS =
    /\b(def|class|function|return|for|in|of|while|if|elif|else|import|from|const|let|new|public|private|static|and|or|not)\b/;

  interface Props {
    run: Run;
    supplier: Supplier | undefined;
    format: Format;
    isMemoised: boolean;
    onclose: () => void;
  }
  let { run, supplier, format, isMemoised, onclose }: Props = $props();
  const { t } = getLanguage();

  const closed = new AbortController();
  $effect(() => () => closed.abort());

  async function plan(): Promise<Schedule | 'stack'> {
    const judge = supplier && (await judgeFor(supplier));
    const others =
      supplier && judge
        ? await inSlicesUntil(samplesOf(run.formula, judge, supplier.lesson.problem), closed.signal)
        : [];
    return (await inSlicesUntil(scheduleOf(run, others), closed.signal)) ?? 'stack';
  }
  const planned = untrack(plan);

  function sourceIn(language: Format, schedule: Schedule | 'stack'): string | Fault {
    if (language === 'latex')
      return formulaAsLatex(run.formula, { if: t('latex.if'), otherwise: t('latex.otherwise') });
    return orFault(() =>
      programOf(
        run,
        { language, method: isMemoised ? 'memo' : schedule, signature: supplier?.signature },
        t,
      ),
    );
  }

  function piecesOf(source: string, language: Format): { text: string; style?: string }[] {
    if (language === 'latex') return [{ text: source }];
    return source.split(/(?<=\n)/).flatMap((line) => {
      if (/^\s*(# |\/\/ )/.test(line)) return { text: line, style: 'comment' };
      return line
        .split(KEYWORDS)
        .map((text, at) => ({ text, style: at % 2 ? 'keyword' : undefined }));
    });
  }
</script>

<Dialog label={t('programs.title')} width="58rem" height="44rem" {onclose}>
  {#snippet head()}
    <div class="row" role="group" aria-label={t('programs.language')}>
      {#each Object.entries(FORMATS) as [id, name] (id)}
        <button
          class={{ primary: id === format }}
          aria-pressed={id === format}
          onclick={() => (format = id as Format)}
        >
          {name}
        </button>
      {/each}
    </div>
  {/snippet}
  {#await planned}
    <progress aria-label={t('programs.writing')}></progress>
  {:then schedule}
    {#each Object.keys(FORMATS) as Format[] as id (id)}
      {const source = $derived(sourceIn(id, schedule))}
      <div hidden={id !== format}>
        <div class="row head">
          {#if id === 'latex'}
            <span class="hint">{t('latex.needs')}</span>
          {:else}
            <div class="row" role="group" aria-label={t('programs.method')}>
              {#each [false, true] as memoised (memoised)}
                <button
                  class={['small', { primary: memoised === isMemoised }]}
                  aria-pressed={memoised === isMemoised}
                  onclick={() => (isMemoised = memoised)}
                >
                  {t(memoised ? 'programs.memo' : 'programs.table')}
                </button>
              {/each}
            </div>
          {/if}
          {#if !(source instanceof Fault)}<CopyButton
              label={t('code.copy')}
              text={() => source as string}
            />{/if}
        </div>
        {#if source instanceof Fault}
          <p><Rich text={t.rich(`fault.${source.key}`, source.params)} /></p>
        {:else}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
          <pre
            class="recurrence"
            data-listing={id}
            role="group"
            aria-label={FORMATS[id]}
            tabindex="0">{#each piecesOf(source, id) as piece, at (at)}<span class={piece.style}
                >{piece.text}</span
              >{/each}</pre>
        {/if}
      </div>
    {/each}
  {:catch}
    <LoadFailed />
  {/await}
</Dialog>

<style>
  .head {
    flex-wrap: nowrap;
    align-items: start;
    justify-content: space-between;
    margin-block: 0.5rem;
  }
  pre {
    margin: 0;
    padding: 0.6rem 0.8rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--inset);
    font: 0.8rem/1.5 var(--mono);
  }
</style>
