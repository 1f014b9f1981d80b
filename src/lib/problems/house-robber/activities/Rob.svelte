<!-- Choose houses by hand, then see the plan beside two rules of thumb and the best. -->
<script lang="ts">
  import PickPuzzle from '$lib/families/puzzle/PickPuzzle.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import Said from '$lib/families/puzzle/Said.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import Rich from '$lib/i18n/Rich.svelte';
  import { valuesOf } from '$lib/recurrence/evaluate';
  import { walkBack } from '$lib/recurrence/walk';
  import House, { type Look } from '../House.svelte';
  import { everyOther, haulOf, planOf, richestFirst, sumOf } from '../plans';
  import { best, type Houses } from '../recurrence';
  import Street from '../Street.svelte';

  const { t } = getLanguage();
  const play = new Play<Houses>('rob');
  const { nums } = $derived(play.input);
  const houses = $derived(nums.map((_, index) => index + 1));

  // Only real houses count, whatever was typed in the address.
  const noted = $derived(play.listed('houses').map(Number));
  const plan = $derived(houses.filter((house) => noted.includes(house)));
  const isBeside = (house: number): boolean => plan.includes(house - 1) || plan.includes(house + 1);
  const alarm = $derived(plan.find(isBeside));
  const facts = $derived({ sum: sumOf(nums, plan), house: alarm ?? 0, next: (alarm ?? 0) + 1 });

  const recurrence = $derived(best(play.input));
  const ways = $derived({
    everyOther: everyOther(nums),
    richestFirst: richestFirst(nums),
    best: planOf(walkBack(recurrence, valuesOf(recurrence))),
  });
  const outcome = $derived.by(() => {
    if (plan.length === 0) return 'start';
    if (alarm) return 'alarm';
    if (haulOf(nums, plan) === haulOf(nums, ways.best)) return 'best';
    return houses.every((house) => plan.includes(house) || isBeside(house)) ? 'full' : 'safe';
  });

  function lookOf(house: number): Look {
    if (plan.includes(house)) return isBeside(house) ? 'alarm' : 'robbed';
    return isBeside(house) ? 'left' : 'open';
  }

  function toggle(house: number): void {
    const changed = plan.includes(house) ? plan.filter((each) => each !== house) : [...plan, house];
    play.note({ houses: changed });
    if (outcome === 'best' || outcome === 'full') play.finish();
  }
</script>

<PickPuzzle {play} {ways} --least-width="100%">
  <Street label={t('rob.street')}>
    {#each houses as house (house)}
      {const money = $derived(nums[house - 1])}
      <button
        class="door on-paper"
        aria-label={t('rob.house', { house, money })}
        aria-pressed={plan.includes(house)}
        onclick={() => toggle(house)}
      >
        <House {house} {money} look={lookOf(house)} />
      </button>
    {/each}
  </Street>
  <Said text={t.rich(`rob.${outcome}`, facts)} />

  {#snippet way(name, its)}
    <p><Rich text={t.rich(`rob.way.${name}`, { sum: sumOf(nums, its) })} /></p>
    <Street label={t('solution.robbed', { count: its.length, houses: its.join(', ') })}>
      {#each houses as house (house)}
        <House {house} money={nums[house - 1]} look={its.includes(house) ? 'robbed' : 'left'} />
      {/each}
    </Street>
  {/snippet}
</PickPuzzle>

<style>
  button.door {
    display: block;
    padding: 0;
    border: 0;
    background: none;
    outline-offset: -2px;
  }
</style>
