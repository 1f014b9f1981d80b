<!-- A recurrence and its figure, for an iframe. It stores nothing. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { address } from '$lib/links/address.svelte';
  import type { Link } from '$lib/links/fragment';
  import { pathTo } from '$lib/links/paths';
  import Head from '$lib/site/Head.svelte';
  import { Board } from '$lib/whiteboard/board.svelte';
  import { EXAMPLES } from '$lib/whiteboard/examples';
  import { subjectOf } from '$lib/whiteboard/link';
  import BrokenLink from '$lib/whiteboard/faults/BrokenLink.svelte';
  import FaultNote from '$lib/whiteboard/faults/FaultNote.svelte';
  import Figure from '$lib/whiteboard/page/Figure.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { problems, catalogs } = untrack(() => data);
  const { locale, t } = getLanguage();
  catalogs.forEach(t.add);

  let link: Link | undefined = $state.raw();
  const board: Board = new Board(t, locale.id, problems, () =>
    address.write(board.fragment({ ...held, theme: link?.theme })),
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
<svelte:head><meta name="robots" content="noindex" /></svelte:head>
<Head title="{t('site.whiteboard')} · {t('site.name')}" description={t('board.lead')} />

<main>
  <BrokenLink {board} />
  {#if board.fault}<div role="alert"><FaultNote {...board.fault} /></div>{/if}
  <Figure {board} showsText />
  <h1>
    <a
      href="{pathTo(locale.id, 'whiteboard')}{link ? board.fragment({ view: undefined }) : ''}"
      target="_blank"
      rel="noopener"
    >
      {t('board.open')}
    </a>
  </h1>
</main>

<style>
  main {
    max-width: 72rem;
    margin-inline: auto;
    --stage: clamp(22rem, 100svh - 9.5rem, 36rem);
  }
  h1 {
    margin: 0.2rem 0.6rem;
    font-size: 0.82rem;
    font-weight: 400;
    text-align: right;
  }
  a {
    display: inline-block;
    padding-block: 0.15rem;
  }
  @media (max-width: 900px) {
    main {
      --stage: clamp(22rem, 100svh - 13rem, 36rem);
    }
  }
  @media (max-width: 700px) {
    main {
      --stage: clamp(20rem, 100svh - 20.25rem, 34rem);
    }
  }
</style>
