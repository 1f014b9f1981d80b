<!-- Sentences in a row. Chinese puts no space between them. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import type { Text } from '../../i18n/translate';

  const { texts }: { texts: (Text | false | undefined)[] } = $props();
  const { t } = getLanguage();
  const gap = { text: t('sentence.gap') };
</script>

<Rich text={texts.flatMap((text) => (text ? [gap, ...text] : [])).slice(1)} />
