<!-- One step of a run: its picture, its explanation and its code. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import { afresh } from '../lesson/afresh';
  import type { Input } from '../input/read-input';
  import CodePanel from '../listings/CodePanel.svelte';
  import type { Listings } from '../listings/listing';
  import LoadFailed from '../site/LoadFailed.svelte';
  import type { Key } from '../trace/step';
  import Caption from './Caption.svelte';
  import Explanation from './Explanation.svelte';
  import type { Player } from './player.svelte';
  import { type Recorded, sceneAt } from './recorded';
  import SheetView from './sheet/SheetView.svelte';
  import type { View, Scene, Tone } from './spec';
  import { type Spotlight, spotlightOf } from './spotlight';

  interface Props {
    spec: View;
    player: Player;
    recorded: Recorded;
    input: Input;
    tones: Record<string, Tone>;
    listings?: Listings;
    /** In predict mode: what the picture shows of the step asked about, and who hears of a pick. */
    question?: { scene: Scene; spotlight: Spotlight; onpick(key: Key): void };
    /** Takes the place of the explanation and the code. */
    panel?: Snippet;
  }
  const { spec, player, recorded, input, tones, listings = {}, question, panel }: Props = $props();
  const { t } = getLanguage();

  const scene = $derived(sceneAt(recorded, player.step, input, t));
  const { moment } = $derived(scene);
  const explanation = $derived(spec.explain(scene));
  const spotlight = $derived(
    question?.spotlight ?? spotlightOf(moment, tones, explanation.choices),
  );

  // The reader sets it by choosing a cell or a call, and the next step clears it.
  let chosen: Key | undefined = $derived(afresh(undefined, scene));
  const chosenStep = $derived(chosen ? moment.lastWrite(chosen) : 0);
  const subject = $derived(chosenStep ? sceneAt(recorded, chosenStep, input, t) : scene);

  const pictured = $derived(question?.scene ?? scene);

  // The colours in the picture follow the cell that is being explained.
  const shown = $derived(chosenStep ? spec.explain(subject) : explanation);
  const sheetLight = $derived.by((): Spotlight => {
    if (!chosenStep) return spotlight;
    const { arrows } = spotlightOf(subject.moment, tones, shown.choices);
    // An arrow from a cell that has changed since would point at the wrong number.
    return {
      key: spotlight.key,
      arrows: arrows.filter(({ from, value }) => moment.value(from) === value),
    };
  });
  const sheet = $derived.by(() => {
    const now = recorded.trace.length > 0 ? spec.sheet?.(pictured) : undefined;
    return now && chosenStep ? { ...now, strip: spec.sheet?.(subject).strip } : now;
  });

  function choose(key: Key | undefined): void {
    if (!question) chosen = key;
    else if (key) question.onpick(key);
  }

  // Decided for the whole run, so that the layout holds still.
  const long = $derived(recorded.trace.tables.some(({ low, high }) => high > 1e7 || low < -1e7));
  let unfolded = $state(false);
</script>

<div class={['stage stage-space', spec.layout, { unfolded, long }]}>
  <div class={['picture', { pair: spec.tree && spec.sheet }]}>
    <div class="views">
      {#if recorded.trace.length === 0}
        <p class="nothing"><Rich text={spec.caption?.(scene) ?? []} /></p>
      {:else}
        {#if spec.tree}
          {#await import('./tree/TreeView.svelte')}
            <div></div>
          {:then { default: TreeView }}
            <TreeView {moment} labels={spec.tree(scene)} {tones} {spotlight} {player} bind:chosen />
          {:catch}
            <LoadFailed />
          {/await}
        {/if}
        {#if sheet}<SheetView
            {moment}
            {sheet}
            spotlight={sheetLight}
            {player}
            bind:chosen={() => chosen, choose}
          />
        {/if}
      {/if}
    </div>
    <Caption {spec} {scene} {pictured} {player} />
  </div>

  {#if panel}
    <div class="panel">{@render panel()}</div>
  {:else}
    <Explanation
      explanation={shown}
      {tones}
      {player}
      {chosenStep}
      {unfolded}
      onclose={() => (chosen = undefined)}
    />

    <button class="fold" aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>
      {t(unfolded ? 'figure.less' : 'figure.more')}
    </button>

    <div class="code">
      <CodePanel
        {listings}
        place={subject.moment.current?.place}
        {tones}
        extraLabel={spec.inspector && t(spec.inspector.label)}
      >
        {#snippet extra()}
          {#await spec.inspector?.load() then inspector}
            {#if inspector}<inspector.default scene={subject as Scene<never>} {chosen} />{/if}
          {:catch}
            <LoadFailed />
          {/await}
        {/snippet}
      </CodePanel>
    </div>
  {/if}
</div>

<style>
  .stage {
    display: grid;
    gap: 0 1.25rem;
    padding: 0.5rem 1.25rem 0.6rem;
  }
  .beside {
    grid-template:
      'picture explanation' var(--words, 13.75rem)
      'picture .' 0.5rem
      'picture code' minmax(0, 1fr)
      / minmax(0, 1.12fr) minmax(0, 1fr);
  }
  .above {
    grid-template:
      'picture picture' minmax(0, 1fr)
      'explanation code' var(--words, 11.25rem)
      / minmax(0, 1fr) minmax(0, 1fr);
  }
  .beside.long {
    --words: 21rem;
  }
  .above.long {
    --words: 13.5rem;
  }
  .picture,
  .code {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .picture {
    grid-area: picture;
  }
  .code {
    grid-area: code;
  }
  .panel {
    grid-area: explanation-start / explanation-start / code-end / code-end;
    min-height: 0;
  }
  .views {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.25rem 1rem;
    min-height: 0;
  }
  .pair .views {
    grid-template-columns: minmax(0, 1.25fr) minmax(0, 1fr);
  }
  .nothing {
    place-self: center;
    font-size: 1.3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .fold {
    display: none;
  }
  /* The width of most course notes: too narrow for the picture to stand beside the words. */
  @media screen and (max-width: 900px) {
    .stage {
      grid-template:
        'picture picture' minmax(0, 1fr)
        'explanation code' 12.25rem
        / minmax(0, 1.2fr) minmax(0, 1fr);
      gap: 0 0.75rem;
      padding: 0.25rem 0.6rem 0.4rem;
    }
  }
  @media (max-width: 660px), print {
    .stage {
      grid-template: 'picture' 21.25rem 'explanation' auto 'fold' auto 'code' auto / minmax(0, 1fr);
      padding: 0.25rem 0.4rem 0;
    }
    .pair .views {
      grid-template: minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }
    .pair :global(.tree) {
      border-bottom: 1px solid var(--line);
    }
    .stage:has(.panel) {
      grid-template-rows: 17.75rem auto auto auto;
    }
    .stage:has(.pair) {
      grid-template-rows: 23.5rem auto auto auto;
    }
    .code {
      display: none;
      max-height: 15rem;
      padding-bottom: 0.5rem;
    }
    .unfolded .code {
      display: flex;
    }
  }
  @media print {
    .stage .code {
      display: flex;
      max-height: none;
      padding-block: 0.5rem;
    }
    /* A tree that was never on screen has not begun to grow, so it takes no room. */
    .stage.stage-space:not(:has(:global(.drawing))) {
      grid-template-rows: auto;
    }
  }
  @media screen and (max-width: 660px) {
    .fold {
      display: block;
      grid-area: fold;
      min-height: 1.75rem;
      border: 0;
      color: var(--muted);
      font-size: 0.8rem;
      text-decoration: underline;
    }
  }
</style>
