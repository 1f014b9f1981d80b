<!-- Choosing letters of text1 by hand. Each is joined to text2, and no two lines may cross. -->
<script lang="ts">
  import { visible } from '$lib/families/prefixes';
  import { Play } from '$lib/families/puzzle/play';
  import Said from '$lib/families/puzzle/Said.svelte';
  import StepPuzzle from '$lib/families/puzzle/StepPuzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { resetOn } from '$lib/ui/reset-on';
  import Joined, { SHOWN } from '../Joined.svelte';
  import { firstPartners, mostJoins } from '../joins';
  import type { Pair } from '../recurrence';

  const { t } = getLanguage();
  const play = new Play<Pair>('join');
  const { text1, text2 } = $derived(play.input);
  const pair = $derived({ text1: text1.slice(0, SHOWN), text2: text2.slice(0, SHOWN) });
  const places = $derived([...pair.text1.keys()]);
  const best = $derived(mostJoins(pair));

  // A note lists places in text1. Any that cannot be joined are passed over.
  const noted = $derived(play.listed('letters'));
  const joins = $derived(
    firstPartners(
      pair,
      places.filter((at) => noted.includes(String(at))),
    ),
  );
  const chosen = $derived(joins.map(([top]) => top));

  const canAdd = (place: number): boolean =>
    !chosen.includes(place) && firstPartners(pair, [...chosen, place]).length > chosen.length;
  const stuck = $derived(!places.some(canAdd));

  /** The letter just pressed, if it could not be joined. */
  let refused: string | undefined = $derived(resetOn(undefined, joins));

  const status = $derived.by(() => {
    if (refused) return pair.text2.includes(refused) ? 'crosses' : 'alone';
    if (best === 0) return 'nothing';
    if (chosen.length === 0) return 'start';
    if (!stuck) return 'more';
    return chosen.length < best ? 'stuck' : 'best';
  });
  const facts = $derived({
    letter: visible(refused),
    letters: chosen.map((place) => visible(text1[place])).join(''),
    count: chosen.length,
    best,
  });

  const keep = (tops: number[]): void => play.note({ letters: tops });

  function onpick(place: number): void {
    if (chosen.includes(place)) keep(chosen.filter((top) => top !== place));
    else if (canAdd(place)) keep([...chosen, place]);
    else refused = text1[place];
    if (stuck) play.finish();
  }
</script>

<StepPuzzle {play} note="letters" --pitch="3.6rem">
  <Joined {pair} {joins} {onpick} isOut={(row, place) => row === 0 && !canAdd(place)} />
  <Said text={t.rich(`join.${status}`, facts)} />
  {#if Math.max(text1.length, text2.length) > SHOWN}
    <p class="hint">{t('join.cut', { count: SHOWN })}</p>
  {/if}
</StepPuzzle>
