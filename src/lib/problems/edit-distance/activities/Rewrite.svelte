<!-- Turning one word into the other by hand, always at the first place where they differ. -->
<script lang="ts">
  import { EMPTY, visible } from '$lib/families/prefixes';
  import { around } from '$lib/families/puzzle/around';
  import MoveButton from '$lib/families/puzzle/MoveButton.svelte';
  import { Play } from '$lib/families/puzzle/play';
  import Said from '$lib/families/puzzle/Said.svelte';
  import StepPuzzle from '$lib/families/puzzle/StepPuzzle.svelte';
  import { getLanguage } from '$lib/i18n/context';
  import { solved } from '$lib/lesson/solved.svelte';
  import { type Pair, table } from '../recurrence';

  /** How many letters each edit uses up, of word1 and of word2. */
  const EDITS = [
    { role: 'replace', uses: [1, 1] },
    { role: 'delete', uses: [1, 0] },
    { role: 'insert', uses: [0, 1] },
  ];
  const SHOWN = 9;

  const { inSight }: { inSight: boolean } = $props();
  const { t } = getLanguage();
  const play = new Play<Pair>('rewrite');
  const { word1, word2 } = $derived(play.input);
  const run = solved(table, () => inSight);

  const fits = (i: number, j: number): boolean => i <= word1.length && j <= word2.length;

  /** A note holds each edit's initial. It is followed for as long as it makes sense. */
  function replay(note: string): { i: number; j: number; made: string } {
    let [i, j] = [0, 0];
    for (let count = 0; ; count++) {
      while (i < word1.length && word1[i] === word2[j]) [i, j] = [i + 1, j + 1];
      const uses = EDITS.find(({ role }) => role[0] === note[count])?.uses;
      if (!uses || !fits(i + uses[0], j + uses[1])) return { i, j, made: note.slice(0, count) };
      [i, j] = [i + uses[0], j + uses[1]];
    }
  }

  const { i, j, made } = $derived(replay(play.noted('edits')));
  const now = $derived([...word2.slice(0, j), ...word1.slice(i)]);
  const over = $derived(i === word1.length && j === word2.length);
  const letters = $derived({ a: visible(word1[i]), b: visible(word2[j]) });

  const said = $derived.by(() => {
    if (!over) return t.rich('rewrite.count', { count: made.length, place: j + 1 });
    if (!run.trace) return [];
    const best = Number(run.trace.answer);
    const outcome = best === 0 ? 'same' : made.length > best ? 'more' : 'best';
    return t.rich(`rewrite.${outcome}`, { count: made.length, best });
  });

  const places = $derived(around(j, Math.max(now.length, word2.length, 1), SHOWN));

  function edit(role: string): void {
    play.note({ edits: made + role[0] });
    if (over) play.finish();
  }
</script>

<StepPuzzle {play} note="edits" moves={made}>
  <div class="words" style:--places={places.length}>
    {#each Object.entries({ now, goal: word2 }) as [name, word] (name)}
      <small class="hint">{t(`rewrite.${name}`)}</small>
      <small class="hint">{places[0] > 0 ? '…' : ''}</small>
      {#each places as k (k)}
        <span
          class={['tile', { same: now[k] === word2[k], next: k === j && !over, faded: !word[k] }]}
        >
          {visible(word[k] ?? (k === 0 ? EMPTY : ''))}
        </span>
      {/each}
      <small class="hint">{word.length > places[0] + SHOWN ? '…' : ''}</small>
    {/each}
  </div>

  <div class="row edits">
    {#each EDITS as { role, uses } (role)}
      {const can = $derived(fits(i + uses[0], j + uses[1]))}
      <MoveButton tone={play.lesson.problem.tones[role]} allowed={can} onchoose={() => edit(role)}>
        {can ? t(`rewrite.${role}`, letters) : t(`edit.${role}`)}
      </MoveButton>
    {/each}
  </div>

  <Said text={said} />
</StepPuzzle>

<style>
  .words {
    display: grid;
    grid-template-columns: auto auto repeat(var(--places), minmax(0, 3rem)) auto;
    gap: 0.3rem 0.2rem;
    align-items: center;
    justify-content: center;
  }
  .tile {
    height: 2.8rem;
    overflow: hidden;
    font: 1.2rem/2.7rem var(--mono);
  }
  .same:not(.faded) {
    border-color: var(--good);
    border-bottom-width: 4px;
    background: var(--good-soft);
  }
  .next:not(.faded) {
    background: var(--ink);
    color: var(--card);
  }
  /* A fixed width, so that a button stays under the pointer when its words change. */
  .edits :global(button) {
    flex: 0 1 10rem;
    width: 0;
    min-height: 2.8rem;
    padding-inline: 0.3rem;
    white-space: normal;
  }
  .edits {
    flex-wrap: nowrap;
  }
</style>
