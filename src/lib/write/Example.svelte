<!-- How a recurrence is written, on a problem that is not in the course. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';

  const { t } = getLanguage();
  const lines = [
    ['f[0] = 1', t('write.example.base')],
    ['f[k] = k * f[k-1]', t('write.example.case')],
    ['answer = f[5]', t('write.example.answer')],
  ];
</script>

<div class="example">
  <p><Rich text={t.rich('write.example')} /></p>
  <dl>
    {#each lines as [line, said] (line)}
      <dt><code>{line}</code></dt>
      <dd>{said}</dd>
    {/each}
  </dl>
  <p>{t('write.appears')}</p>
</div>

<style>
  .example {
    max-width: 34rem;
    margin: clamp(0.5rem, 9vw - 3rem, 4.5rem) auto;
    padding-inline: 0.9rem;
    color: var(--muted);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3rem 1.25rem;
    padding: 0.7rem 0.9rem;
    border-radius: 0.5rem;
    background: var(--inset);
    font-size: 0.88rem;
  }
  dt {
    color: var(--ink);
  }
  dd {
    margin: 0;
  }
</style>
