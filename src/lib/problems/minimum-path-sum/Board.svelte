<!-- A path on the grid. Of a large grid it shows the part round `here`, and a map of the whole. -->
<script lang="ts">
  import { type Grid, shapeOf } from '$lib/families/grid';
  import { around } from '$lib/families/puzzle/around';
  import { getLanguage } from '$lib/i18n/context';
  import type { State } from '$lib/recurrence/recurrence';

  interface Props {
    grid: Grid;
    /** From its top left end. */
    path: State[];
    here: State;
    /** With this, the cells below and to the right of `here` can be pressed. */
    onstep?(isDown: boolean): void;
  }
  const { grid, path, here, onstep }: Props = $props();
  const { t } = getLanguage();

  const SHOWN = 6;

  const [m, n] = $derived(shapeOf(grid));
  const [rows, columns] = $derived([around(here[0], m, SHOWN), around(here[1], n, SHOWN)]);
  const visited = $derived(new Set(path.map(String)));
  const isOn = (i: number, j: number): boolean => visited.has(`${i},${j}`);
</script>

<div class="row board">
  <table aria-label={t('board.label')}>
    <tbody>
      {#each rows as i (i)}
        <tr>
          {#each columns as j (j)}
            {const on = $derived(isOn(i, j))}
            {const away = $derived(i >= here[0] && j >= here[1] ? i - here[0] + j - here[1] : -1)}
            <td
              class={[
                'tile',
                {
                  toned: on,
                  here: away === 0,
                  blue: on && isOn(i - 1, j),
                  orange: on && isOn(i, j - 1),
                },
              ]}
              aria-label={on ? t('board.on', { cost: grid[i][j] }) : undefined}
            >
              {#if onstep && away === 1}
                <!-- Not a tab stop: it would vanish under the focus when pressed. -->
                <button class="on-paper" tabindex="-1" onclick={() => onstep(i > here[0])}>
                  {grid[i][j]}
                </button>
              {:else}
                {grid[i][j]}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if m > SHOWN || n > SHOWN}
    <figure>
      <svg viewBox="0 0 {n} {m}" preserveAspectRatio="none" aria-hidden="true">
        <rect x={columns[0]} y={rows[0]} width={columns.length} height={rows.length} />
        <polyline points={path.map(([i, j]) => [j + 0.5, i + 0.5]).join(' ')} />
      </svg>
      <figcaption class="hint">{t('board.map', { m, n })}</figcaption>
    </figure>
  {/if}
</div>

<style>
  .board {
    gap: 0.5rem 1rem;
    justify-content: center;
  }
  table {
    width: auto;
    margin: 0;
    border-collapse: separate;
    border-spacing: 8px;
  }
  td {
    position: relative;
    width: var(--side, 2.1rem);
    height: var(--side, 2.1rem);
    padding: 0;
    color: var(--muted);
    font: calc(var(--side, 2.1rem) * 0.42) var(--mono);
    vertical-align: middle;
  }
  .toned {
    color: var(--ink);
    font-weight: 700;
  }
  .here {
    outline: 2px solid var(--ink);
  }
  /* An arrowhead in the gap, drawn with borders so that it prints. */
  :is(.blue, .orange)::before {
    position: absolute;
    border: 7px solid transparent;
    forced-color-adjust: none;
    content: '';
  }
  .blue::before {
    top: -9px;
    left: calc(50% - 7px);
    border-top-color: var(--tone);
  }
  .orange::before {
    top: calc(50% - 7px);
    left: -9px;
    border-left-color: var(--tone);
  }
  button {
    position: absolute;
    inset: -1px;
    min-height: 0;
    padding: 0;
    border: 2px dashed var(--ink);
    border-radius: inherit;
    background: var(--marker);
    font: inherit;
  }
  figure {
    margin: 0;
    text-align: center;
  }
  svg {
    width: 6rem;
    height: 6rem;
    border: 1px solid var(--edge);
  }
  svg * {
    vector-effect: non-scaling-stroke;
  }
  rect {
    fill: var(--marker);
    stroke: var(--edge);
  }
  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
