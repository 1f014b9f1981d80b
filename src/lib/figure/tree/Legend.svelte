<!-- Names the two lines of a call, and each mark that this run's tree can show. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Calls } from '../../trace/calls';

  interface Props {
    calls: Calls;
    finds: boolean;
    folds: boolean;
  }
  const { calls, finds, folds }: Props = $props();
  const { t } = getLanguage();

  const repeats = $derived(calls.starts.some((_, call) => calls.isRepeat(call)));
  const cuts = $derived(calls.starts.some((start, call) => start === calls.ends[call]));
</script>

<div class="legend">
  <p class="box">{t('legend.state')} <b>{t('legend.value')}</b></p>
  <ul>
    <li><i>…</i>{t('legend.running')}</li>
    {#if finds}<li><i class="found">✓</i>{t('legend.found')}</li>{/if}
    {#if repeats}<li><i class="repeat">=</i>{t('legend.repeat')}</li>{/if}
    {#if cuts}
      <li>
        <svg viewBox="-12 0 24 14" aria-hidden="true">
          <path d="M-8,13L0,0l8,13" stroke-dasharray="2 2" />
          <path d="M-11,9l22,-4" stroke-width="1.5" />
        </svg>
        {t('legend.cut')}
      </li>
    {/if}
    {#if folds}<li><i>▾</i>{t('legend.folded')}</li>{/if}
  </ul>
</div>

<style>
  .legend {
    display: flex;
    gap: 0.8em;
    align-items: center;
    justify-content: center;
    padding-top: 2px;
    color: var(--muted);
    font-size: 0.72rem;
    line-height: 1.15;
  }
  .box {
    display: grid;
    flex: none;
    margin: 0;
    padding: 0 0.4rem;
    border: 1px solid var(--edge);
    border-radius: 0.4rem;
    background: var(--cell);
    color: var(--ink);
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9em;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    margin: 0;
  }
  i {
    color: var(--ink);
    font-style: normal;
    font-weight: 700;
  }
  .found {
    color: var(--good);
  }
  .repeat {
    width: 1em;
    border-radius: 50%;
    background: var(--muted);
    color: var(--card);
    line-height: 1;
    text-align: center;
  }
  svg {
    width: 1.7em;
    fill: none;
    stroke: currentColor;
  }
  /* A tree this short needs all its room. */
  @container (max-height: 10rem) {
    .legend {
      display: none;
    }
  }
</style>
