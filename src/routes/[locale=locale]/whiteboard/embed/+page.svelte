<!-- A recurrence and its figure, for an iframe. It stores nothing. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { address } from '$lib/links/address.svelte';
  import type { Link } from '$lib/links/fragment';
  import { pathTo } from '$lib/links/paths';
  import EmbedPage from '$lib/site/EmbedPage.svelte';
  import { Board } from '$lib/whiteboard/board.svelte';
  import { EXAMPLES } from '$lib/whiteboard/examples';
  import { subjectOf } from '$lib/whiteboard/link';
  import BrokenLink from '$lib/whiteboard/faults/BrokenLink.svelte';
  import FaultNote from '$lib/whiteboard/faults/FaultNote.svelte';
  import Figure from '$lib/whiteboard/page/Figure.svelte';
  import { fetchProblems } from '$lib/whiteboard/supplier';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { catalogs } = untrack(() => data);
  const { locale, t } = getLanguage();
  catalogs.forEach(t.add);

  let link: Link | undefined = $state.raw();
  const board: Board = new Board(
    t,
    locale.id,
    () => fetchProblems(locale.id),
    () => address.write(board.fragment({ ...held, theme: link?.theme })),
  );
  /** The steps were chosen for the view that the link names. */
  const held = $derived(link?.method === board.method ? { from: link.from, to: link.to } : {});

  async function open(): Promise<void> {
    const { text = Object.values(EXAMPLES)[0], problem } = subjectOf(location.hash);
    link = (await board.open(location.hash, problem, () => text)) ?? link;
    document.documentElement.style.colorScheme = link?.theme ?? '';
  }

  $effect(() => {
    Object.assign(board.player, { from: held.from ?? 0, to: held.to ?? Infinity });
  });
  onMount(() => void open());
</script>

<svelte:window onhashchange={open} />

<EmbedPage
  title={t('site.whiteboard')}
  description={t('board.lead')}
  href="{pathTo(locale.id, 'whiteboard')}{link ? board.fragment({ view: undefined }) : ''}"
  linkText={t('board.open')}
>
  <BrokenLink {board} />
  {#if board.fault}<div role="alert"><FaultNote {...board.fault} /></div>{/if}
  <div class="sized"><Figure {board} showsText /></div>
</EmbedPage>

<style>
  .sized {
    --stage: clamp(22rem, 100svh - 9.5rem, 36rem);
  }
  @media (max-width: 900px) {
    .sized {
      --stage: clamp(22rem, 100svh - 13rem, 36rem);
    }
  }
  @media (max-width: 700px) {
    .sized {
      --stage: clamp(20rem, 100svh - 20.25rem, 34rem);
    }
  }
</style>
