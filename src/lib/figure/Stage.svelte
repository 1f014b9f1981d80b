<!-- One step of a run: its picture, its explanation and its code. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLanguage } from '../i18n/context';
  import Rich from '../i18n/Rich.svelte';
  import type { Text } from '../i18n/translate';
  import { resetOn } from '../ui/reset-on';
  import type { Input } from '../input/read-input';
  import CodePanel from './code/CodePanel.svelte';
  import type { Listing } from '../listings/listing';
  import LoadFailed from '../ui/LoadFailed.svelte';
  import type { Key } from '../trace/key';
  import Caption from './Caption.svelte';
  import { type Chosen, explainUnwritten, stepAbout } from './chosen';
  import Explanation from './Explanation.svelte';
  import type { Player } from './player.svelte';
  import { type Recorded, sceneAt } from './recorded';
  import SheetView from './sheet/SheetView.svelte';
  import type { Asking, Scene, View } from './spec';
  import type { Tones } from './tone';
  import { type Spotlight, spotlightOf } from './spotlight';
  import { treeView } from './tree/load';

  interface Props {
    spec: View;
    player: Player;
    recorded: Recorded;
    input: Input;
    tones: Tones;
    /** Without this, no code is shown. */
    code?: { listing: Listing | undefined; failed: boolean };
    question?: Asking;
    /** Takes the place of the explanation and the code. */
    panel?: Snippet;
  }
  const { spec, player, recorded, input, tones, code, question, panel }: Props = $props();
  const { t } = getLanguage();

  const scene = $derived(sceneAt(recorded, player.step, input, t));
  const { moment } = $derived(scene);
  const explanation = $derived(spec.explain(scene));
  const spotlight = $derived(question?.spotlight ?? spotlightOf(moment, tones, explanation));

  // The reader sets it by choosing a cell or a call, and the next step clears it.
  let chosen: Chosen | undefined = $derived(resetOn(undefined, scene));
  const chosenStep = $derived(chosen ? stepAbout(chosen, moment) : 0);
  const subject = $derived(chosenStep ? sceneAt(recorded, chosenStep, input, t) : scene);

  const sheet = $derived.by(() => {
    if (question) return question.sheet;
    const now = recorded.trace.length > 0 ? spec.sheet?.(scene) : undefined;
    return now && chosenStep ? { ...now, strip: spec.sheet?.(subject).strip } : now;
  });
  const shown = $derived.by(() => {
    if (chosenStep) return spec.explain(subject);
    return chosen && sheet ? explainUnwritten(scene, sheet, chosen.key) : explanation;
  });
  // The colours in the picture follow the cell that is being explained.
  const sheetLight = $derived.by((): Spotlight => {
    if (!chosen) return spotlight;
    const arrows = chosenStep ? spotlightOf(subject.moment, tones, shown).arrows : [];
    // An arrow from a cell that has changed since would point at the wrong number.
    return {
      key: spotlight.key,
      arrows: arrows.filter(({ from, value }) => moment.value(from) === value),
    };
  });
  const caption = $derived.by(() => {
    if (question) return question.caption;
    return recorded.trace.length > 0 ? spec.caption?.(scene) : undefined;
  });

  function choose(key: Key | undefined): void {
    if (!question) chosen = key && { key };
    else if (key) question.onpick(key);
  }

  $effect(() => {
    const sentence = (): Text => question?.sentence ?? shown.sentence;
    player.onShow = () => ({ moment, sheet, spotlight: sheetLight, sentence: sentence() });
  });

  $effect(() => {
    if (spec.tree) treeView.load();
  });

  // Decided for the whole run, so that the layout holds still.
  const long = $derived(
    recorded.trace.tables.some(({ extremes: { low, high } }) => high > 1e7 || low < -1e7),
  );
  /** On a phone, the code and the explanation take turns in one place. */
  let showsCode = $state(false);
</script>

{#snippet table()}
  {#if sheet}
    <SheetView
      {moment}
      {sheet}
      spotlight={sheetLight}
      {player}
      bind:chosen={() => chosen?.key, choose}
    />
  {/if}
{/snippet}

<div
  class={[
    'stage stage-space',
    spec.layout,
    { 'shows-code': showsCode, long, three: spec.cards === 3 },
  ]}
>
  <div class={['picture', { pair: spec.tree && spec.sheet }]}>
    <div class="views">
      {#if recorded.trace.length === 0}
        <p class="nothing"><Rich text={spec.caption?.(scene) ?? []} /></p>
      {:else}
        {#if spec.tree && treeView.current}
          <treeView.current
            {moment}
            labels={spec.tree(scene)}
            {tones}
            {spotlight}
            {player}
            bind:chosen
          />
        {:else if spec.tree}
          <div>
            {#if treeView.failed}<LoadFailed />{/if}
          </div>
        {/if}
        {#if spec.comparison && scene.compared}
          {#await import('./Comparison.svelte') then { default: Comparison }}
            <Comparison moment={scene.compared} {...spec.comparison(scene)} {tones}>
              {@render table()}
            </Comparison>
          {/await}
        {:else}
          {@render table()}
        {/if}
      {/if}
    </div>
    <Caption {spec} {scene} {caption} {player} />
  </div>

  {#if panel}
    <div class="panel">{@render panel()}</div>
  {:else}
    <div class="words">
      <Explanation
        explanation={shown}
        {tones}
        {player}
        chosenStep={chosen && chosenStep}
        onclose={() => (chosen = undefined)}
      />
    </div>
  {/if}
  {#if code && !panel}
    <button
      class={['turn small', { primary: showsCode }]}
      aria-pressed={showsCode}
      onclick={() => (showsCode = !showsCode)}
    >
      {t('code.label')}
    </button>

    <div class="code">
      <CodePanel
        {...code}
        place={chosen && !chosenStep ? undefined : subject.moment.current?.place}
        {tones}
        extraLabel={spec.inspector && t(spec.inspector.label)}
      >
        {#snippet extra()}
          {#await spec.inspector?.load() then inspector}
            {#if inspector}
              <inspector.default
                scene={scene as Scene<never>}
                subject={subject.moment}
                chosen={chosen?.key}
              />
            {/if}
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
  .three {
    --phone-words: 12.5rem;
  }
  .beside.three {
    --words: 17.25rem;
  }
  .above.three {
    --words: 14.25rem;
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
  .words {
    display: grid;
    grid-area: explanation;
    min-height: 0;
  }
  .turn {
    display: none;
  }
  /* The width of most course notes: too narrow for the picture to stand beside the words. */
  @media screen and (max-width: 900px) {
    .stage {
      grid-template:
        'picture picture' minmax(0, 1fr)
        'explanation code' 13rem
        / minmax(0, 1.2fr) minmax(0, 1fr);
      gap: 0 0.75rem;
      padding: 0.25rem 0.6rem 0.4rem;
    }
  }
  /* A phone, either way up. */
  @media screen and (max-width: 660px), screen and (max-height: 500px) {
    .stage {
      grid-template: 'picture' minmax(0, 1fr) 'explanation' var(--phone-words, 10.5rem) / minmax(
          0,
          1fr
        );
      padding: 0.15rem 0.4rem 0.3rem;
    }
    .stage:has(.panel) {
      grid-template-rows: minmax(0, 1fr) 12rem;
    }
    .code,
    .panel,
    .turn {
      grid-area: explanation;
    }
    .turn {
      z-index: 1;
      display: block;
      place-self: start end;
      width: 3.5rem;
      margin-top: 0.15rem;
      padding-inline: 0;
    }
    .words:has(~ .turn) :global(.sentence)::before {
      float: right;
      width: 3.75rem;
      height: 1.7rem;
      content: '';
    }
    .code :global(.tabs),
    .words:has(~ .turn) :global(.jump) {
      margin-right: 3.75rem;
    }
    .stage:not(.shows-code) .code {
      display: none;
    }
    .shows-code .words {
      opacity: 0;
      pointer-events: none;
    }
    .pair .views {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.25rem;
    }
  }
  @media screen and (max-width: 560px) and (min-height: 501px), print {
    .pair .views {
      grid-template: minmax(0, 1fr) minmax(0, 1.15fr) / minmax(0, 1fr);
      gap: 0;
    }
    .pair :global(.tree) {
      border-bottom: 1px solid var(--line);
    }
  }
  @media screen and (max-height: 500px) and (min-width: 561px) {
    .stage.stage-space {
      grid-template: 'picture explanation' minmax(0, 1fr) / minmax(0, 1.7fr) minmax(0, 1fr);
    }
  }
  @media screen {
    .stage.stage-space.stacked {
      grid-template: 'picture' minmax(0, 1fr) 'explanation' var(--stacked-words, 7.75rem) / minmax(
          0,
          1fr
        );
    }
  }
  @media print {
    .stage {
      grid-template: 'picture' 21.25rem 'explanation' auto 'code' auto / minmax(0, 1fr);
    }
    .stage:has(.pair) {
      grid-template-rows: 27rem auto auto;
    }
    .code {
      padding-block: 0.5rem;
    }
  }
</style>
