<!-- A link to copy, and whatever else there is to share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Dialog from '../ui/Dialog.svelte';
  import CopyButton from '../ui/CopyButton.svelte';
  import { markdownLink } from './snippets';

  interface Props {
    heading: string;
    link: string;
    /** The words of a Markdown link. */
    label: string;
    onclose: () => void;
    children: Snippet;
  }
  const { heading, link, label, onclose, children }: Props = $props();
  const { t } = getLanguage();
</script>

<Dialog label={t('figure.share')} width="40rem" {onclose}>
  {#snippet head()}<h2>{heading}</h2>{/snippet}
  <div class="ways">
    <h3>{t('share.link')}</h3>
    <input
      class="url"
      readonly
      value={link}
      aria-label={t('share.link')}
      onfocus={(event) => event.currentTarget.select()}
    />
    <div class="row">
      <CopyButton label={t('share.url')} text={() => link} />
      <CopyButton label={t('share.markdown')} text={() => markdownLink(label, link)} />
    </div>
    {@render children()}
  </div>
</Dialog>

<style>
  .ways :global(h3) {
    margin: 0.8rem 0 0.3rem;
    font-size: 0.9rem;
  }
  .ways :global(p) {
    margin: 0 0 0.4rem;
  }
  .ways .url {
    width: 100%;
    margin-bottom: 0.4rem;
    font-size: 0.78rem;
  }
</style>
