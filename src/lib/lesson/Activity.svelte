<!-- Something to do that belongs to one lesson. Its code loads when it comes into sight. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { loadMessages } from '../i18n/catalog';
  import { getLanguage } from '../i18n/context';
  import InputBar from '../input/InputBar.svelte';
  import LoadFailed from '../site/LoadFailed.svelte';
  import { getLesson } from './lesson.svelte';
  import { watchSight } from './sight';

  /** `standalone` is for one that does not use the page's input. */
  const { name, standalone = false }: { name: string; standalone?: boolean } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();

  type Body = Component<{ inSight: boolean }>;
  const bodies = import.meta.glob<Body>('../problems/*/activities/*.svelte', { import: 'default' });

  let inSight = $state(false);
  let loading: Promise<Body> | undefined = $state();

  async function load(): Promise<Body> {
    const [body, messages] = await Promise.all([
      bodies[`../problems/${lesson.id}/activities/${name}.svelte`](),
      loadMessages(locale.id, 'activities', lesson.id),
    ]);
    t.add(messages);
    return body;
  }

  function onsight(seen: boolean): void {
    inSight = seen;
    if (seen) loading ??= load();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (Tab must not pass it by before it loads) -->
<div
  tabindex={loading ? -1 : 0}
  class="activity card"
  data-activity={name}
  data-on-paper={t('figure.onPaper')}
  {@attach watchSight(onsight)}
>
  {#await loading then Body}
    {#if Body}
      {#if !standalone}<InputBar />{/if}
      <div class="body"><Body {inSight} /></div>
    {/if}
  {:catch}
    <LoadFailed />
  {/await}
  <noscript><p class="body">{t('figure.needsScript')}</p></noscript>
</div>

<style>
  .activity {
    font-size: 0.94rem;
    line-height: 1.5;
    outline: none;
    break-inside: avoid;
  }
  .activity:not(:has(div)) {
    min-height: 24rem;
  }
  .body {
    padding: 1rem 1.25rem;
  }
  @media (max-width: 700px) {
    .body {
      padding: 0.75rem 0.6rem;
    }
  }
  @media print {
    .activity:not(:has(div)) {
      min-height: 0;
      padding: 0.5rem 1rem;
    }
    .activity:not(:has(div))::before {
      color: var(--muted);
      content: attr(data-on-paper);
    }
  }
</style>
