<!-- The way from a figure to homework for a whole class. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { pathTo } from '../links/paths';
  import { randomSeed } from '../practice/seed';

  interface Props {
    /** A lesson's id, or `whiteboard`. */
    page: string;
    /** A fragment with more keys for the link. */
    subject?: string;
  }
  const { page, subject = '' }: Props = $props();
  const { locale, t } = getLanguage();

  /** Each teacher gets a set of their own, which no student can find by the same way. */
  const seed = randomSeed();
</script>

<h3>{t('share.homework')}</h3>
<a
  href="{pathTo(locale.id, page, 'homework')}#count=30&seed={seed}{subject.replace('#', '&')}"
  target={window === top ? undefined : '_blank'}
>
  {t('share.classSet')}
</a>

<style>
  a {
    font-size: 0.88rem;
  }
</style>
