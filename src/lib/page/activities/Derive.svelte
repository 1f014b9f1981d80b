<!-- The rule builder. -->
<script lang="ts">
  import { loadBuilder } from '../../builder/load';
  import RuleBuilder from '../../builder/RuleBuilder.svelte';
  import { getLanguage } from '../../i18n/context';
  import { getLesson } from '../../lesson/lesson.svelte';

  const { locale, t } = getLanguage();
  const loading = loadBuilder(getLesson(), locale.id, t);
</script>

{#await loading then builder}<RuleBuilder {builder} />{/await}
