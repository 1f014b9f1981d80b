<!-- A class set: its sheets and its key, which never print together. -->
<script lang="ts" generics="Variant">
  import { flushSync, type Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import { inSlices } from '../trace/slices';
  import type { Kind, Wanted } from './wanted';

  interface Props {
    title: string;
    sheet: Snippet<[Variant, Kind]>;
    key: Snippet<[Variant]>;
    wanted: Wanted;
    variants: Variant[];
    printsKey: boolean;
    /** Told when every sheet is in the page. */
    ondrawn: () => void;
  }
  const { title, sheet, key, wanted, variants, printsKey, ondrawn }: Props = $props();
  const { t } = getLanguage();
  const { kind, seed } = $derived(wanted);

  let count = $state(0);
  const drawn = $derived(variants.slice(0, count));

  /** A sheet at a time, because 200 at once would stop the page for a second. */
  function* draw(): Generator<number, void, void> {
    while (count < variants.length) {
      flushSync(() => count++);
      yield count / variants.length;
    }
  }

  $effect(() => {
    // Svelte cannot be made to draw at once from inside an effect.
    let stop = (): void => clearTimeout(timer);
    const timer = setTimeout(() => (stop = inSlices(draw(), ondrawn)));
    return () => stop();
  });
</script>

<svelte:window onbeforeprint={() => flushSync(() => (count = variants.length))} />

<div class={['papers', { 'prints-key': printsKey }]}>
  <div class="sheets">
    {#each drawn as variant (variant)}
      <div class="page">{@render sheet(variant, kind)}</div>
    {/each}
  </div>
  <div class="key" data-testid="key">
    <h2>{t('key.title', { title, seed, kind: t(`kind.${kind}`) })}</h2>
    {#each drawn as variant (variant)}{@render key(variant)}{/each}
  </div>
</div>

<style>
  h2 {
    margin: 0 0 0.4em;
    font-size: 13pt;
  }
  @media screen {
    .papers {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 36rem), 1fr));
      gap: 1rem;
      align-items: start;
    }
    .page,
    .key {
      margin-bottom: 1rem;
      padding: clamp(0.75rem, 3vw, 1.75rem);
      overflow-x: auto;
      border: 1px solid var(--line);
      border-radius: 0.3rem;
      background: var(--card);
    }
  }
  /* With no margin, most browsers print no header or footer. */
  @page sheet {
    margin: 0;
  }
  @media print {
    .prints-key .sheets,
    .papers:not(.prints-key) .key {
      display: none;
    }
    .page {
      padding: 16mm 16mm 0;
      page: sheet;
      break-inside: avoid;
    }
    .page + .page {
      break-before: page;
    }
  }
</style>
