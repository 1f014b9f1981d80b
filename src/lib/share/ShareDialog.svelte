<!-- A link to copy, and whatever else there is to share. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import CloseButton from '../ui/CloseButton.svelte';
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

<dialog
  aria-label={t('figure.share')}
  closedby="any"
  {onclose}
  {@attach (dialog) => dialog.showModal()}
>
  <div class="head">
    <h2>{heading}</h2>
    <CloseButton />
  </div>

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
</dialog>

<style>
  dialog {
    width: 40rem;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    margin: 0;
    font-size: 1.1rem;
  }
  dialog :global(h3) {
    margin: 0.8rem 0 0.3rem;
    font-size: 0.9rem;
  }
  dialog :global(p) {
    margin: 0 0 0.4rem;
  }
  dialog .url {
    width: 100%;
    margin-bottom: 0.4rem;
    font-size: 0.78rem;
  }
  @media print {
    dialog,
    dialog::backdrop {
      display: none;
    }
  }
</style>
