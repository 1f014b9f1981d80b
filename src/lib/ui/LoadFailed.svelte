<script lang="ts">
  import { getLanguage } from '../i18n/context';

  const { t } = getLanguage();
</script>

<p role="alert">
  {t('site.loadFailed')}
  <button onclick={() => location.reload()}>{t('site.reload')}</button>
</p>
