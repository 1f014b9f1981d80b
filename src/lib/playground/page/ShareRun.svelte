<!-- A link that carries the code, and the figure's usual exports. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import Exports from '../../share/Exports.svelte';
  import ShareDialog from '../../share/ShareDialog.svelte';
  import type { OwnFigure } from '../replay/figure';
  import type { Session } from '../session.svelte';

  interface Props {
    session: Session;
    figure: OwnFigure | undefined;
    title: string;
    call: string;
    fragment: () => string;
  }
  const { session, figure, title, call, fragment }: Props = $props();
  const { t } = getLanguage();
  const { player } = $derived(session);

  let open = $state(false);
</script>

<button aria-haspopup="dialog" onclick={() => (player.pause(), (open = true))}>
  {t('figure.share')}
</button>
{#if open}
  <ShareDialog
    heading={t('yours.share')}
    link={new URL(fragment(), location.href).href}
    label={title}
    onclose={() => (open = false)}
  >
    {#if figure && player.recorded && player.onShow}
      <Exports
        spec={figure.spec}
        shown={player.onShow()}
        tones={figure.tones}
        method="yours"
        {player}
        recorded={player.recorded}
        input={{}}
        {title}
        given={[call]}
        name="playground"
      />
    {/if}
  </ShareDialog>
{/if}
