<!-- Ways to take a board's figure into notes, slides and homework. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { shorten } from '../../i18n/numbers';
  import { urlOf } from '../../links/paths';
  import ClassSetLink from '../../share/ClassSetLink.svelte';
  import EmbedOptions from '../../share/EmbedOptions.svelte';
  import Exports from '../../share/Exports.svelte';
  import ShareDialog from '../../share/ShareDialog.svelte';
  import Slides from '../../share/slides/Slides.svelte';
  import { iframeSnippet } from '../../share/snippets';
  import type { Board, Picture } from '../board.svelte';
  import { givenIn, linesOf } from '../question';
  import { TONES } from '../views/explain';

  /** As much of the inputs as a slide's heading has room for. */
  const HEADING_INPUT = 90;

  const { board, picture, onclose }: { board: Board; picture: Picture; onclose: () => void } =
    $props();
  const { locale, t } = getLanguage();
  const { player } = $derived(board);
  const { run, method, figure } = $derived(picture);

  const title = $derived(
    t('share.name', {
      lesson: board.supplied?.supplier.title ?? t('site.whiteboard'),
      figure: t(`method.${method}`),
    }),
  );
  const name = $derived(`${board.page}-${method}`);
  const given = $derived(givenIn(run));
  const heading = $derived(
    [title, shorten(given.join(' · '), HEADING_INPUT)].filter(Boolean).join(' · '),
  );
  const subject = $derived(
    board.fragment({ method: undefined, step: undefined, mode: undefined, slip: undefined }),
  );
</script>

<ShareDialog
  heading={t('share.title', { step: player.step })}
  link={urlOf(locale.id, board.page) + board.fragment()}
  label={t('share.step', { title, step: player.step })}
  {onclose}
>
  <EmbedOptions
    {player}
    snippet={(keys) =>
      iframeSnippet(title, urlOf(locale.id, board.page, 'embed') + board.fragment(keys))}
  />
  {#if figure?.recorded.trace.length && player.onShow}
    {const { spec, recorded } = $derived(figure)}
    <Slides
      deck={{ spec, recorded, input: {}, tones: TONES, heading }}
      first={player.first}
      last={player.last}
      {name}
    />
    <Exports
      {spec}
      {player}
      {recorded}
      input={{}}
      shown={player.onShow()}
      tones={TONES}
      {title}
      {method}
      question={linesOf(run)}
      {given}
      {name}
    />
  {/if}
  <ClassSetLink page={board.page} subject={board.page === 'whiteboard' ? subject : ''} />
</ShareDialog>
