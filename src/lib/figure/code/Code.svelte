<!-- Lines of code, with those of the current place marked and kept in view. -->
<script lang="ts">
  import type { Tones } from '../tone';
  import { getLanguage } from '../../i18n/context';
  import type { Line } from '../../listings/listing';

  interface Props {
    lines: Line[];
    place: string | undefined;
    tones: Tones;
  }
  const { lines, place, tones }: Props = $props();
  const { t } = getLanguage();

  // Most steps stay in one place, and then no line is looked at.
  const here = $derived(place ?? '');
  const marked = $derived(lines.map((line) => line.places.includes(here)));
  const firstMarked = $derived(marked.indexOf(true));
  const lastMarked = $derived(marked.lastIndexOf(true));

  /** It changes when the figure is presented, or the code is shown on a phone. */
  let height: number | undefined = $state();

  // scrollIntoView would move the page too.
  function keepInView(box: HTMLElement): void {
    if (firstMarked < 0 || height === 0) return;
    const lineHeight = box.scrollHeight / lines.length;
    const [top, bottom] = [firstMarked * lineHeight, (lastMarked + 1) * lineHeight];
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight) {
      box.scrollTop = (top + bottom - box.clientHeight) / 2;
    }
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div
  class="box"
  role="group"
  aria-label={t('code.label')}
  tabindex="0"
  data-own-keys
  bind:clientHeight={height}
  {@attach keepInView}
>
  <code>
    {#each lines as line, index (index)}
      <span class="line" aria-current={marked[index] ? 'step' : undefined}>
        {#each line.tokens as [text, style], at (at)}<span class={style && (tones[style] ?? style)}>
            {text}
          </span>{/each}
      </span>
    {/each}
  </code>
</div>

<style>
  .box {
    flex: 0 1 auto;
    min-height: 0;
    padding-block: 0.35rem;
    overflow: auto;
    border-radius: 0.5rem;
    background: var(--inset);
    scrollbar-width: thin;
  }
  code {
    display: grid;
    width: max-content;
    min-width: 100%;
    padding: 0;
    background: none;
    font-size: 0.78rem;
    line-height: 1.25rem;
  }
  .line {
    min-height: 1.25rem;
    padding: 0 0.7rem;
    border-left: 3px solid transparent;
    white-space: pre;
  }
  .line[aria-current] {
    border-color: var(--ink);
    background: var(--marker);
  }
  .line :global(.keyword) {
    color: var(--keyword);
  }
  .line :global(.comment) {
    color: var(--muted);
  }
  .line :global(:is(.blue, .orange, .violet)) {
    color: var(--tone);
    font-weight: 700;
  }
  @media (forced-colors: active) {
    .line:not([aria-current]) {
      border-color: Canvas;
    }
  }
  @media print {
    code {
      width: auto;
    }
    .line {
      white-space: pre-wrap;
    }
  }
</style>
