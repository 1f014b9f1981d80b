<script lang="ts">
  import { getLanguage } from '../i18n/context';

  interface Props {
    /** The current step is out of sight. */
    lost: boolean;
    onzoom: (direction: 1 | -1) => void;
    onreturn: () => void;
  }
  const { lost, onzoom, onreturn }: Props = $props();
  const { t } = getLanguage();
</script>

<div class="zoom">
  <button
    class="small"
    aria-label={t('view.zoomOut')}
    title={t('view.zoomOut')}
    onclick={() => onzoom(-1)}
  >
    −
  </button>
  <button
    class="small"
    aria-label={t('view.zoomIn')}
    title={t('view.zoomIn')}
    onclick={() => onzoom(1)}
  >
    +
  </button>
  <button
    class={['small', { primary: lost }]}
    aria-label={t('view.return')}
    title={t('view.return')}
    onclick={onreturn}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="4" /><path d="M8 1v3M8 12v3M1 8h3M12 8h3" />
    </svg>
  </button>
</div>

<style>
  .zoom {
    display: flex;
    gap: 0.25rem;
  }
  button {
    width: 1.75rem;
    padding: 0;
    font-size: 1rem;
  }
  svg {
    width: 1rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  @media print {
    .zoom {
      display: none;
    }
  }
</style>
