<!-- Work against the size of the input, for search, memo and table. -->
<script lang="ts">
  import { line, range, scaleLinear, symbol, symbolCircle, symbolSquare, symbolTriangle } from 'd3';
  import { getLanguage } from '../i18n/context';
  import { grouped, shorten } from '../i18n/numbers';
  import type { Measured } from './work';

  const { size, points }: { size: number; points: Measured[] } = $props();
  const { t } = getLanguage();

  const SERIES = [
    { method: 'search', shape: symbolTriangle, dashes: 'none' },
    { method: 'memo', shape: symbolSquare, dashes: '7 4' },
    { method: 'table', shape: symbolCircle, dashes: '2 4' },
  ] as const;
  const HEIGHT = 270;
  /** The search leaves the top of the chart rather than flatten the other lines. */
  const MOST_DIGITS = 9;

  let width = $state(600);
  const widest = $derived(points[points.length - 1].size);
  const yours = $derived((points.find((point) => point.size === size) ?? points[0]).work);

  const digits = (count: bigint): number => Math.log10(Math.max(1, Number(count)));
  const top = $derived(
    Math.min(
      MOST_DIGITS,
      Math.ceil(Math.max(1, ...points.flatMap(({ work }) => Object.values(work).map(digits)))),
    ),
  );
  const x = $derived(scaleLinear([points[0].size, widest], [46, width - 20]));
  const y = $derived(scaleLinear([0, top], [HEIGHT - 40, 22]));
  const id = $props.id();
</script>

<div class="chart">
  <div bind:clientWidth={width}>
    <svg class="drawing" viewBox="0 0 {width} {HEIGHT}" role="img" aria-label={t('work.label')}>
      <clipPath {id}><rect y="16" {width} height={HEIGHT} /></clipPath>
      {#each range(top + 1) as power (power)}
        <path class="rule" d="M46,{y(power)}H{width - 20}" />
        <text class="row-label" x="40" y={y(power)}>{shorten(10 ** power, 4)}</text>
      {/each}
      {#each x.ticks(width / 80) as tick (tick)}
        <text x={x(tick)} y={HEIGHT - 27}>{tick}</text>
      {/each}
      <text x={width / 2} y={HEIGHT - 9}>{t('work.axis')}</text>
      <path class="yours" d="M{x(size)},18V{HEIGHT - 40}" />
      <text class="yours-label" x={Math.max(50, Math.min(x(size), width - 44))} y="8">
        {t('work.yours')}
      </text>
      {#each SERIES as { method, shape, dashes } (method)}
        <g class="series {method}">
          <path
            class="line"
            clip-path="url(#{id})"
            stroke-dasharray={dashes}
            d={line()(points.map(({ size, work }) => [x(size), y(digits(work[method]))]))}
          />
          <path
            d={symbol(shape, 70)()}
            transform="translate({x(size)},{y(Math.min(top, digits(yours[method])))})"
          />
        </g>
      {/each}
    </svg>
  </div>
  <div>
    <p>{t('work.for', { count: size })}</p>
    <ul>
      {#each SERIES as { method, shape, dashes } (method)}
        {const count = $derived(yours[method])}
        <li>
          <svg class="series {method}" viewBox="-20 -8 40 16" aria-hidden="true">
            <path class="line" d="M-20,0h40" stroke-dasharray={dashes} /><path
              d={symbol(shape, 70)()}
            />
          </svg>
          {t(`work.${method}`, { count: count < 1e15 ? grouped(count) : shorten(count, 8) })}
        </li>
      {/each}
    </ul>
    <p class="hint">{t('work.note')}</p>
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.5rem 2rem;
    align-items: center;
  }
  .rule {
    stroke: var(--line);
  }
  .yours {
    stroke: var(--ink);
  }
  .yours-label {
    fill: var(--ink);
    font-weight: 650;
  }
  .series {
    fill: currentColor;
  }
  .search {
    color: var(--bad);
  }
  .memo {
    color: var(--chosen);
  }
  .table {
    color: var(--good);
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    gap: 0.6rem;
    margin-block: 0.4rem;
  }
  li svg {
    flex: 0 0 2.5rem;
  }
  @media (max-width: 700px) {
    .chart {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
