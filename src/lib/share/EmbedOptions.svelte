<!-- What to embed, in which theme, and between which steps. -->
<script lang="ts">
  import type { Player } from '../figure/player.svelte';
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import type { Link } from '../links/fragment';
  import CopyButton from '../ui/CopyButton.svelte';
  import { embedSteps } from './embed-steps';

  interface Props {
    player: Player;
    /** What there is to embed besides the figure. Each is named by the message `embed.<kind>`. */
    activities?: string[];
    /** The iframe. `activity` is undefined for the figure. */
    snippet(keys: Partial<Link>, activity: string | undefined): string;
  }
  const { player, activities = [], snippet }: Props = $props();
  const { t } = getLanguage();

  let kind = $state('figure');
  let [fromText, toText] = $state(['', '']);
  let theme: Link['theme'] = $state();
  const length = $derived(player.recorded?.trace.length ?? 0);
  const steps = $derived(embedSteps(fromText, toText, player.step, length));
  const activity = $derived(activities.find((each) => each === kind));
  const keys = $derived(
    activity
      ? { theme }
      : { ...steps, view: kind === 'present' ? ('present' as const) : undefined, theme },
  );
</script>

<h3>{t('share.embed')}</h3>
<div class="row">
  <select aria-label={t('embed.what')} bind:value={kind}>
    {#each ['figure', 'present', ...activities] as each (each)}<option value={each}>
        {t(`embed.${each}`)}
      </option>{/each}
  </select>
  <select aria-label={t('share.theme')} bind:value={theme}>
    {#each [undefined, 'light', 'dark'] as choice (choice)}
      <option value={choice}>{t(`share.theme.${choice ?? 'auto'}`)}</option>
    {/each}
  </select>
  {#if !activity}
    <label>
      {t('share.from')} <input inputmode="numeric" placeholder="0" bind:value={fromText} />
    </label>
    <label>
      {t('share.to')} <input inputmode="numeric" placeholder={String(length)} bind:value={toText} />
    </label>
  {/if}
  {#if steps || activity}
    <CopyButton label={t('share.iframe')} text={() => snippet(keys, activity)} />
  {:else}
    <p role="alert">{t('share.badRange', { last: grouped(length) })}</p>
  {/if}
</div>

<style>
  label {
    font-size: 0.85rem;
  }
  input {
    width: 4.6rem;
  }
</style>
