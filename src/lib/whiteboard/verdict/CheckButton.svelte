<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Checker } from './checker.svelte';

  const { checker, onclick }: { checker: Checker; onclick: () => void } = $props();
  const { t } = getLanguage();
</script>

<button class="primary" data-action="check" aria-disabled={checker.isRunning} {onclick}>
  {t('check.start')}
</button>
