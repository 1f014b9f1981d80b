<!-- The text, to be read and not edited: beside a presented or embedded figure, and on paper. -->
<script lang="ts">
  import { pairs, sort } from 'd3';
  import { getLanguage } from '../../i18n/context';
  import type { Span } from '../../notation/fault';
  import type { Formula } from '../../notation/formula';
  import { coloursOf } from '../../notation/parse/colours';
  import { Source } from '../../notation/parse/source';
  import { optionMarks } from '../marks';
  import './colours.css';

  const { formula, current }: { formula: Formula; current: Span | undefined } = $props();
  const { t } = getLanguage();
  const { text } = $derived(formula);

  const colours = $derived(coloursOf(new Source(text)));
  const lines = $derived.by(() => {
    const marks = [...colours, ...optionMarks(formula, current)];
    return [...text.matchAll(/^.*$/gm)].map(({ index: start, 0: line }) => {
      const end = start + line.length;
      const own = marks.filter(({ from, to }) => from < end && to > start);
      const cuts = sort(
        new Set([
          start,
          end,
          ...own.flatMap(({ from, to }) => [Math.max(from, start), Math.min(to, end)]),
        ]),
      );
      return {
        isCurrent: Boolean(current && current.from <= end && current.to > start),
        pieces: pairs(cuts, (a, b) => ({
          text: text.slice(a, b),
          styles: own.filter(({ from, to }) => from <= a && to >= b).map(({ style }) => style),
        })),
      };
    });
  });

  function keepInSight(box: HTMLElement): void {
    const line = current && box.querySelector<HTMLElement>('.current');
    if (!line) return;
    const isSeen =
      line.offsetTop >= box.scrollTop &&
      line.offsetTop + line.offsetHeight <= box.scrollTop + box.clientHeight;
    if (!isSeen) box.scrollTop = line.offsetTop - box.clientHeight / 3;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
<div
  class="written recurrence"
  role="group"
  aria-label={t('board.recurrence')}
  tabindex="0"
  data-own-keys
  {@attach keepInSight}
>
  {#each lines as { isCurrent, pieces }, number (number)}
    <p class={{ current: isCurrent }} data-line={number + 1}>
      {#each pieces as piece, at (at)}<span class={piece.styles}>{piece.text}</span>{/each}
    </p>
  {/each}
</div>

<style>
  .written {
    position: relative;
    padding-block: 0.4rem;
    overflow: auto;
    background: var(--inset);
    font: 0.78rem/1.5 var(--mono);
    scrollbar-width: thin;
  }
  p {
    min-height: 0.7em;
    margin: 0;
    padding: 0 0.4rem 0 calc(3ch + 0.5rem);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  p:has(span)::before {
    position: absolute;
    left: 0.2rem;
    width: 2.4ch;
    color: var(--muted);
    text-align: right;
    content: attr(data-line);
  }
  .current {
    background: var(--marker);
    box-shadow: inset 3px 0 var(--ink);
  }
</style>
