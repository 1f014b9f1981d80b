<script lang="ts">
  import type { View } from '../figure/spec';
  import { loadMessages } from '../i18n/catalog';
  import { getLanguage } from '../i18n/context';
  import { getLesson } from '../lesson/lesson.svelte';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import type Share from './Share.svelte';

  const { method, spec }: { method: string; spec: View } = $props();
  const { locale, t } = getLanguage();
  const lesson = getLesson();

  let opening: Promise<typeof Share> | undefined = $state();

  async function load(): Promise<typeof Share> {
    lesson.players[method].pause();
    const [module, ...catalogs] = await Promise.all([
      import('./Share.svelte'),
      loadMessages(locale.id, 'share'),
      loadMessages(locale.id, 'activities', lesson.id),
    ]);
    catalogs.forEach(t.add);
    return module.default;
  }
</script>

<button aria-haspopup="dialog" onclick={() => (opening = load())}>{t('figure.share')}</button>
{#if opening}
  {#await opening then Dialog}
    <Dialog {method} {spec} onclose={() => (opening = undefined)} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
