<!-- A link and an iframe for the activity alone. Neither holds anything that was typed. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import type { Lesson } from '../lesson/lesson.svelte';
  import { fragmentOf } from '../links/fragment';
  import { activityId } from '../links/parts';
  import { urlOf } from '../links/paths';
  import ShareDialog from '../share/ShareDialog.svelte';
  import { iframeSnippet } from '../share/snippets';
  import CopyButton from '../ui/CopyButton.svelte';

  const { lesson }: { lesson: Lesson } = $props();
  const { locale, t } = getLanguage();
  let isOpen = $state(false);
</script>

<button aria-haspopup="dialog" onclick={() => (isOpen = true)}>{t('write.set')}</button>
{#if isOpen}
  {const link = $derived(
    urlOf(locale.id, lesson.id, 'embed') + fragmentOf({ at: activityId('Derive') }),
  )}
  {const label = $derived(t('share.name', { lesson: lesson.title, figure: t('write.title') }))}
  <ShareDialog heading={t('write.set')} {link} {label} onclose={() => (isOpen = false)}>
    <h3>{t('share.embed')}</h3>
    <p class="hint">{t('write.setting')}</p>
    <CopyButton label={t('share.iframe')} text={() => iframeSnippet(label, link)} />
  </ShareDialog>
{/if}
