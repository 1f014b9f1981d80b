<!-- Lets the reader say what a cell means, so that the table is drawn beside what it should hold. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { loadMessages } from '../../i18n/catalog';
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import { translator } from '../../i18n/translate';
  import type { Input } from '../../input/read-input';
  import type { Run } from '../../notation/run/solve';
  import { Lazy } from '../../ui/lazy.svelte';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import type { Board } from '../board.svelte';
  import { judgeFor } from '../judge';
  import { loadBoardMessages } from '../messages';
  import { type Claim, claimsAbout } from './claims';

  /** Two larger tables would be too much to read. */
  const MOST_CELLS = 10_000;

  interface Props {
    board: Board;
    /** Whether Check has found a wrong answer on the input that is drawn. */
    isWrong: boolean;
    /** Stands beside the button, until the meanings are on show. */
    note?: string;
    /** Told when the meanings come on show. They give the state away. */
    onreveal?: () => void;
  }
  const { board, isWrong, note, onreveal }: Props = $props();
  const { locale, t } = getLanguage();
  const { supplier, lesson } = $derived(board.supplied as NonNullable<Board['supplied']>);
  const run = $derived(board.picture?.run);

  const claiming = new Lazy(async () => {
    const [judge, ...catalogs] = await Promise.all([
      judgeFor(supplier),
      loadMessages(locale.id, 'playground', supplier.id),
      loadBoardMessages(locale.id, 'check'),
    ]);
    // The playground's other words would take the place of the whiteboard's.
    const say = translator(Object.assign({}, ...catalogs));
    return (own: Run, input: Input): Claim[] =>
      own.store.count > MOST_CELLS ? [] : claimsAbout(own, judge.meanings(input), say);
  });
  const claims = $derived(run && claiming.current ? claiming.current(run, lesson.input) : []);
  const wordsIf = (isSwapped: boolean): Set<string> =>
    new Set(claims.filter((each) => each.isSwapped === isSwapped).map(({ claim }) => claim));

  /** A claim stays chosen while the text and the input change, for as long as it fits. */
  let chosen = $state('');
  const fitting = $derived(claims.some(({ claim }) => claim === chosen) ? chosen : '');
  function choose(wanted: string): void {
    chosen = wanted;
    board.compare((own, input) => {
      const meant = claiming.current?.(own, input).find(({ claim }) => claim === wanted);
      const isAnswerWrong = (): boolean => isWrong && own.formula.text === board.text;
      return meant && { ...meant, isAnswerWrong };
    });
  }

  function reveal(menu: HTMLElement): void {
    if (document.activeElement === document.body) menu.focus({ preventScroll: true });
    untrack(() => onreveal?.());
  }
</script>

<div class="compare">
  {#if claiming.failed}
    <LoadFailed />
  {:else if !claiming.current}
    <button class="small" data-action="compare" disabled={!run} onclick={() => claiming.load()}>
      {t('compare.start')}
    </button>
    <span class="hint">{note}</span>
  {:else if claims.length > 0}
    <label>
      {t('compare.with')}
      <select data-testid="meaning" bind:value={() => fitting, choose} {@attach reveal}>
        <option value="">{t('compare.nothing')}</option>
        {#each wordsIf(false) as words (words)}<option>{words}</option>{/each}
        {#if wordsIf(true).size > 0}
          <optgroup label={t('compare.swapped')}>
            {#each wordsIf(true) as words (words)}<option>{words}</option>{/each}
          </optgroup>
        {/if}
      </select>
      <span class="chosen" aria-hidden="true">{fitting || t('compare.nothing')}</span>
    </label>
  {:else if run}
    <span class="hint" role="status">
      {run.store.count > MOST_CELLS
        ? t('compare.tooLarge', { limit: grouped(MOST_CELLS) })
        : t('compare.unknown')}
    </span>
  {/if}
</div>

<style>
  .compare,
  label {
    gap: 0.2rem 0.6rem;
    align-items: center;
    min-width: 0;
  }
  .compare {
    display: flex;
    flex-wrap: wrap;
    min-height: 2.75rem;
    padding: 0.25rem 0.9rem;
    border-bottom: 1px solid var(--line);
    font-size: 0.88rem;
  }
  label {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
  }
  /* A menu cannot wrap its text, so the choice is written over it. */
  select,
  .chosen {
    grid-area: 1 / 2;
  }
  select {
    align-self: stretch;
    width: 100%;
    color: transparent;
  }
  option,
  optgroup {
    color: var(--ink);
  }
  .chosen {
    position: relative;
    padding: 0.2rem 1.6rem 0.2rem 0.6rem;
    line-height: 1.25;
    pointer-events: none;
  }
  /* The menu's own arrow is as transparent as its text. */
  .chosen::after {
    content: '▾';
    position: absolute;
    top: 50%;
    right: 0.6rem;
    translate: 0 -50%;
  }
  @media (forced-colors: active) {
    .chosen {
      display: none;
    }
  }
  @media print {
    .compare {
      display: none;
    }
  }
</style>
