<!-- The problem in words that do not name it, and one input with its answer. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import Rich from '../../i18n/Rich.svelte';
  import type { Translate } from '../../i18n/translate';
  import type { Example } from './example';

  /** `say` has the problem's own words. */
  const { say, example }: { say: Translate; example: Example } = $props();
  const { t } = getLanguage();
</script>

<div>
  <p data-testid="statement"><Rich text={say.rich('problem.statement')} /></p>
  <p data-testid="example"><Rich text={t.rich('round.example', example)} /></p>
</div>

<style>
  div {
    overflow-wrap: break-word;
  }
  p {
    margin: 0 0 0.35rem;
  }
  p:first-child {
    max-width: 56rem;
  }
</style>
