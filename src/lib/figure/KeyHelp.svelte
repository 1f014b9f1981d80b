<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { shortcuts } from './shortcuts';

  const { t } = getLanguage();
  const id = $props.id();

  const NAMES: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ' ': t('keys.space') };
</script>

<button popovertarget={id}>{t('keys.title')}</button>
<div {id} popover>
  <p>{t('keys.intro')}</p>
  <dl>
    {#each Object.entries(shortcuts) as [message, { keys }] (message)}
      <dt>
        {#each keys as key (key)}<kbd>{NAMES[key] ?? key}</kbd>{/each}
      </dt>
      <dd>{t(message)}</dd>
    {/each}
  </dl>
  <p>{t('keys.picture')}</p>
</div>

<style>
  [popover] {
    width: 24rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35rem 1rem;
  }
  dd {
    margin: 0;
  }
  kbd {
    margin-right: 0.3rem;
    padding: 0.05rem 0.4rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    font: 0.85em var(--mono);
  }
  @media (max-width: 700px), (max-height: 500px) {
    button {
      display: none;
    }
  }
</style>
