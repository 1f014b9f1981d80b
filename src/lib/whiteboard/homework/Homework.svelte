<!-- A class set for a recurrence, with a range for each of its inputs. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Wanted } from '../../homework/wanted';
  import { getLanguage } from '../../i18n/context';
  import { attempt, Refusal } from '../../input/refusal';
  import { fragmentOf, holdsState } from '../../links/fragment';
  import { pathTo } from '../../links/paths';
  import { Board } from '../board.svelte';
  import { EXAMPLES } from '../examples';
  import { subjectOf } from '../link';
  import BrokenLink from '../faults/BrokenLink.svelte';
  import FaultNote from '../faults/FaultNote.svelte';
  import { fetchProblems } from '../supplier';
  import Ranges from './Ranges.svelte';
  import { drawnFrom, rangesOf, usualRanges, variablesOf } from './ranges';
  import RunSet from './RunSet.svelte';
  import { fitsPaper, PAPER, variantsOf } from './variants';

  const VARY = 'vary.';

  const { locale, t } = getLanguage();
  const board = new Board(
    t,
    locale.id,
    () => fetchProblems(locale.id),
    () => {},
  );
  const run = $derived(board.picture?.run);
  const title = $derived(board.supplied?.supplier.title ?? t('set.recurrence'));
  const subject = $derived(board.fragment({ method: undefined, step: undefined }));

  let page: RunSet | undefined = $state();
  let given: Record<string, string> = $state.raw({});
  const texts = $derived(
    run &&
      Object.fromEntries(
        Object.entries(usualRanges(run)).map(([name, usual]) => [name, given[name] ?? usual]),
      ),
  );
  const ranges = $derived(run && attempt(() => rangesOf(run, texts ?? {})));
  const make = $derived.by(() => {
    if (!run || !ranges || ranges instanceof Refusal || !fitsPaper(run)) return undefined;
    const [{ formula }, own] = [run, ranges];
    return (wanted: Wanted) => variantsOf(formula, drawnFrom(own), wanted, t);
  });

  function open(): void {
    const { hash } = location;
    if (board.text && hash && !holdsState(hash)) return;
    const { text = Object.values(EXAMPLES)[0], problem } = subjectOf(hash);
    const keys = [...new URLSearchParams(hash.slice(1))].filter(([key]) => key.startsWith(VARY));
    given = Object.fromEntries(keys.map(([key, range]) => [key.slice(VARY.length), range]));
    void board.open(hash, problem, () => text);
  }
  onMount(open);

  function moreKeys(): string {
    const own = fragmentOf(
      Object.fromEntries(Object.entries(texts ?? {}).map(([name, range]) => [VARY + name, range])),
    );
    return [own, subject].map((keys) => keys.replace(/^#(?=.)/, '&').replace(/^#$/, '')).join('');
  }
</script>

<svelte:window onhashchange={open} />

<RunSet
  id="whiteboard"
  {title}
  back={pathTo(locale.id, 'whiteboard') + subject}
  {make}
  hasStatement={Boolean(board.supplied)}
  {moreKeys}
  bind:this={page}
>
  {#snippet settings()}
    <BrokenLink {board} />
    {#if board.fault}<div role="alert"><FaultNote {...board.fault} /></div>{/if}
    {#if run && !fitsPaper(run)}
      <p role="alert">{t('set.noPaper', PAPER)}</p>
    {:else if run && texts}
      <Ranges
        inputs={variablesOf(run)}
        {texts}
        onchange={(name, range) => ((given = { ...given, [name]: range }), page?.change())}
      />
      {#if ranges instanceof Refusal}<p role="alert">{t(ranges.message, ranges.params)}</p>{/if}
    {/if}
  {/snippet}
</RunSet>
