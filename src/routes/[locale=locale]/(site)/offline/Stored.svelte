<script lang="ts">
  import { getLanguage } from '$lib/i18n/context';
  import { locales } from '$lib/i18n/locales';
  import type { Extra, LocaleReport, Order, Report } from '$lib/site/offline-types';

  interface Props {
    report: Report;
    send: (order: Order) => void;
  }
  const { report, send }: Props = $props();
  const { t } = getLanguage();

  const EXTRAS: Extra[] = ['python', 'earlier'];

  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

  function stateOf({ isWanted, progress }: LocaleReport): string {
    if (!isWanted) return t('offline.absent');
    if (progress === 1) return t('offline.stored');
    return t(report.isDownloading ? 'offline.storing' : 'offline.partly');
  }

  let total: HTMLElement;

  /** The button goes with its row, and the focus must not go with it. */
  function discard(extra: Extra): void {
    send({ action: 'discard', extra });
    total.focus();
  }
</script>

<p tabindex="-1" data-testid="total" bind:this={total}>
  <b>{t('offline.total', { size: megabytes(report.storedBytes) })}</b>
</p>
<ul>
  {#each locales as { id, tag, name } (id)}
    {const part = $derived(report.locales[id])}
    {const action = $derived(part.isWanted ? 'remove' : 'store')}
    <li data-part={id}>
      <div>
        <span id="name-{id}" lang={tag}>{name}</span>
        <div class="hint">
          <span role="status">{stateOf(part)}</span>
          {#if part.isWanted && part.progress < 1}
            <progress value={part.progress} aria-labelledby="name-{id}"></progress>
          {/if}
        </div>
      </div>
      <span class="size">{megabytes(part.bytes)}</span>
      <button aria-describedby="name-{id}" onclick={() => send({ action, locale: id })}>
        {t(`offline.${action}`)}
      </button>
    </li>
  {/each}
  <li data-part="shared">
    <div>
      {t('offline.shared')}
      <div class="hint">{t('offline.shared.note')}</div>
    </div>
    <span class="size">{megabytes(report.sharedBytes)}</span>
  </li>
  {#each EXTRAS.filter((extra) => report.extras[extra] > 0) as extra (extra)}
    <li data-part={extra}>
      <div>
        <span id="name-{extra}">{t(`offline.${extra}`)}</span>
        <div class="hint">{t(`offline.${extra}.note`)}</div>
      </div>
      <span class="size">{megabytes(report.extras[extra])}</span>
      <button aria-describedby="name-{extra}" onclick={() => discard(extra)}>
        {t('offline.remove')}
      </button>
    </li>
  {/each}
</ul>
<p class="hint">{t('offline.rule')}</p>

<style>
  ul {
    padding: 0;
    border-bottom: 1px solid var(--line);
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto 5.5rem;
    gap: 0.8rem;
    align-items: center;
    margin: 0;
    padding-block: 0.6rem;
    border-top: 1px solid var(--line);
  }
  .size {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  progress {
    width: 5rem;
    vertical-align: middle;
  }
</style>
