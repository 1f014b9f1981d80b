<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';

  const { right, label, children }: { right: boolean; label: Snippet; children: Snippet } =
    $props();
  const { t } = getLanguage();
</script>

<details class={{ right }}>
  <summary>{@render label()}</summary>
  <div><b>{t(right ? 'question.right' : 'question.wrong')}</b>{@render children()}</div>
</details>
