<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import CloseButton from './CloseButton.svelte';

  const { label, text }: { label: string; text: () => string } = $props();
  const { t } = getLanguage();

  let outcome: 'copied' | 'refused' | undefined = $state();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function copy(): Promise<void> {
    clearTimeout(timer);
    try {
      await navigator.clipboard.writeText(text());
      outcome = 'copied';
      timer = setTimeout(() => (outcome = undefined), 1800);
    } catch {
      // There is no clipboard on plain http, nor in a frame that was not given one.
      outcome = 'refused';
    }
  }

  function show(dialog: HTMLDialogElement): void {
    dialog.showModal();
    dialog.querySelector('textarea')?.select();
  }
</script>

<button class="small" onclick={copy}>
  <span aria-live="polite">{outcome === 'copied' ? t('site.copied') : label}</span>
</button>
{#if outcome === 'refused'}
  <dialog aria-label={label} onclose={() => (outcome = undefined)} {@attach show}>
    <label>{t('site.copyByHand')}<textarea readonly rows="8" value={text()}></textarea></label>
    <CloseButton />
  </dialog>
{/if}

<style>
  textarea {
    display: block;
    width: 100%;
    margin-block: 0.5rem;
  }
</style>
