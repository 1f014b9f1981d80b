<!-- Closes the dialog that it is in. A form would too, but a sandboxed frame may forbid forms. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';

  const { t } = getLanguage();
</script>

<button class="small" onclick={({ currentTarget }) => currentTarget.closest('dialog')?.close()}>
  {t('site.close')}
</button>
