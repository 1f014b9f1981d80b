<!-- A range of steps, as pages to print or as a zip of pictures. -->
<script lang="ts">
  import { range } from 'd3';
  import { getAllContexts } from 'svelte';
  import { getLanguage } from '../../i18n/context';
  import { grouped } from '../../i18n/numbers';
  import LoadFailed from '../../ui/LoadFailed.svelte';
  import { download, pngOf } from '../download';
  import PrintAlone from '../PrintAlone.svelte';
  import { MOST_SLIDES, slideSteps } from './steps';
  import type { Deck } from './deck';

  interface Props {
    deck: Omit<Deck, 'withCards'>;
    /** The steps that the figure may show. */
    first: number;
    last: number;
    name: string;
  }
  const { deck, first, last, name }: Props = $props();
  const { t } = getLanguage();
  const context = getAllContexts();

  let [fromText, toText] = $state(['', '']);
  let withCards = $state(true);
  const span = $derived(slideSteps(fromText, toText, first, last));
  const count = $derived(span ? span[1] - span[0] + 1 : 0);

  /** How many slides are ready, while some are being made. */
  let made: number | undefined = $state();
  let failed = $state(false);
  let pages: string[] | undefined = $state.raw();
  /** A new value abandons the work under way. */
  let job = 0;
  $effect(() => () => job++);

  async function make(format: 'pdf' | 'svg' | 'png'): Promise<void> {
    if (!span || made !== undefined) return;
    const [own, steps] = [++job, range(span[0], span[1] + 1)];
    [made, pages, failed] = [0, undefined, false];
    try {
      const { slidesOf } = await import('./deck');
      const slides: (string | Blob)[] = [];
      for await (const svg of slidesOf({ ...deck, withCards }, steps, context)) {
        slides.push(format === 'png' ? await pngOf(svg) : svg);
        if (own !== job) return;
        made = slides.length;
      }
      if (format === 'pdf') pages = slides as string[];
      else await save(slides, steps, format);
    } catch {
      failed = true;
    }
    made = undefined;
  }

  async function save(slides: (string | Blob)[], steps: number[], format: string): Promise<void> {
    const { zipSync } = await import('fflate');
    const files = slides.map(async (slide, index) => [
      `${name}-${String(steps[index]).padStart(String(last).length, '0')}.${format}`,
      new Uint8Array(await new Blob([slide]).arrayBuffer()),
    ]);
    // A PNG is compressed already.
    const zip = zipSync(Object.fromEntries(await Promise.all(files)), {
      level: format === 'png' ? 0 : 3,
    });
    download(new Blob([zip as Uint8Array<ArrayBuffer>]), `${name}-${format}.zip`);
  }

  const drawn = (svg: string) => (page: Element) =>
    page.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
</script>

<h3>{t('slides.title')}</h3>
<div role="group" aria-label={t('slides.title')}>
  <div class="row">
    <label>
      {t('slides.from')}
      <input inputmode="numeric" placeholder={String(first)} bind:value={fromText} />
    </label>
    <label>
      {t('slides.to')}
      <input inputmode="numeric" placeholder={String(span?.[1] ?? last)} bind:value={toText} />
    </label>
    <label><input type="checkbox" bind:checked={withCards} /> {t('slides.cards')}</label>
  </div>
  {#if !span}
    <p role="alert">{t('slides.badRange', { first, last: grouped(last) })}</p>
  {:else if count > MOST_SLIDES}
    <p role="alert">{t('slides.tooMany', { count: grouped(count), most: MOST_SLIDES })}</p>
  {:else}
    <div class="row">
      {#each ['pdf', 'svg', 'png'] as const as format (format)}
        <button class="small" aria-disabled={made !== undefined} onclick={() => make(format)}>
          {t(`slides.${format}`)}
        </button>
      {/each}
    </div>
    <p class="hint">
      {t('slides.count', { count, from: span[0], to: span[1], most: MOST_SLIDES })}
    </p>
  {/if}
  {#if made !== undefined}
    <div class="row">
      <progress value={made} max={count} aria-label={t('slides.making')}></progress>
      <span class="hint">{made} / {count}</span>
      <button class="small" onclick={() => (job++, (made = undefined))}>{t('slides.stop')}</button>
    </div>
  {/if}
  {#if failed}<LoadFailed />{/if}
</div>

{#if pages}
  <PrintAlone>
    {#each pages as svg, index (index)}<div class="page" {@attach drawn(svg)}></div>{/each}
  </PrintAlone>
{/if}

<style>
  [role='group'] {
    display: grid;
    gap: 0.4rem;
  }
  label {
    font-size: 0.85rem;
  }
  input[inputmode] {
    width: 4.6rem;
  }
  progress {
    flex: 1;
  }
  @page slide {
    size: 320mm 180mm;
    margin: 0;
  }
  .page {
    height: 100vh;
    overflow: hidden;
    page: slide;
    break-inside: avoid;
  }
  .page + .page {
    break-before: page;
  }
  .page > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
