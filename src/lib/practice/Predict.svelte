<!-- A figure that asks for each value before it shows it. -->
<script lang="ts">
  import { type ComponentProps, tick } from 'svelte';
  import { sceneAt } from '../figure/recorded';
  import { cellName } from '../figure/sheet/plane';
  import type { Asking, Scene } from '../figure/spec';
  import { spotlightOf } from '../figure/spotlight';
  import Stage from '../figure/Stage.svelte';
  import { getLanguage } from '../i18n/context';
  import { exact, listed } from '../i18n/numbers';
  import Rich from '../i18n/Rich.svelte';
  import type { Text } from '../i18n/translate';
  import { resetOn } from '../ui/reset-on';
  import type { Step } from '../trace/step';
  import { sameValue, type Value } from '../values/value';
  import { Attempt, HINTS } from './attempt.svelte';
  import { conceal } from './conceal';
  import Feedback from './Feedback.svelte';
  import GuessField from './GuessField.svelte';
  import { type Quiz, skipRoutine } from './quiz';
  import { onWrongGuess, type Remarks } from './remarks';

  const TAB_STOP = '[role="gridcell"][tabindex="0"]';

  interface Props extends ComponentProps<typeof Stage> {
    /** The scene is that of the step being asked about, without its value. */
    quizAt(scene: Scene): Quiz;
    /** Told of each guess: its step, and the ids of the slips that fit it or, if it is right, nothing. */
    onguessed?(step: Step, slips?: string[]): void;
  }
  const { quizAt, onguessed, ...stage }: Props = $props();
  const { spec, player, recorded, input, tones } = $derived(stage);
  const { t } = getLanguage();

  /** Whichever was asked for last comes first, so that a phone shows it. */
  let hintsFirst = $state(false);
  // It belongs to one step: left on show at another, it could give that answer away.
  let remarks: Remarks | undefined = $derived(resetOn(undefined, player.step, recorded));
  let root: HTMLElement;

  const now = $derived(sceneAt(recorded, player.step, input, t));
  const asked = $derived.by(() => {
    const moment = player.step < player.last ? now.moment.nextWithoutValue() : undefined;
    if (!moment?.current) return undefined;
    const scene = { input, moment, t };
    const { current: step } = moment;
    return {
      scene,
      step,
      name: cellName(step.table, step.key),
      quiz: quizAt(scene),
      attempt: new Attempt(step, player.harder),
    };
  });

  const question = $derived.by((): Asking | undefined => {
    if (!asked) return undefined;
    const { scene, step, name, attempt } = asked;
    const { task, readsLeft } = attempt;
    const located = task !== 'cell';
    const sheet = spec.sheet?.(scene);
    const arrows = spotlightOf(scene.moment, tones).arrows.filter((arrow) => attempt.shows(arrow));
    return {
      sheet: sheet && task !== 'value' ? conceal(sheet, !located) : sheet,
      spotlight: { key: now.moment.current?.key, asked: located ? step.key : undefined, arrows },
      caption: located ? spec.caption?.(scene) : undefined,
      sentence: t.rich(`predict.pick.${task}`, { cell: name, count: readsLeft }),
      onpick: attempt.pick.bind(attempt),
    };
  });

  const hints = $derived.by((): Text[] => {
    if (!asked) return [];
    const { step, quiz, attempt } = asked;
    const cells = step.reads.map(
      ({ table, key, value = '' }) => `${cellName(table, key)} = ${exact(value)}`,
    );
    const reads = t.rich(cells.length > 0 ? 'predict.reads' : 'predict.noReads', {
      cells: listed(cells, 12),
    });
    return [quiz.meaning, reads, quiz.formula].slice(0, attempt.hints);
  });

  function onguess(guess: Value): boolean {
    if (!asked) return false;
    hintsFirst = false;
    const step = recorded.trace.step(player.step + 1);
    const isRight = sameValue(guess, step.value);
    if (isRight) {
      const praise = t.rich('predict.right', { cell: asked.name, guess });
      onguessed?.(step);
      player.seek(player.step + 1);
      remarks = { verdict: 'right', paragraphs: [praise] };
    } else {
      const fitting = asked.quiz.slipsGiving(guess);
      remarks = onWrongGuess(`${asked.name} =`, guess, fitting, t);
      onguessed?.(
        step,
        fitting.map(({ id }) => id),
      );
    }
    return isRight;
  }

  async function hint(attempt: Attempt): Promise<void> {
    hintsFirst = true;
    attempt.hint();
    await tick();
    root.querySelector('.help li')?.scrollIntoView({ block: 'nearest' });
  }

  // When the task changes, the control that had the focus may go. The new task's control takes it.
  $effect.pre(() => {
    const task = asked?.attempt.task ?? 'none';
    const figure = root?.closest('[data-method]');
    const before = document.activeElement;
    if (!before || !figure?.contains(before)) return;
    const hasPicked = task === 'value' && before.matches('[role="gridcell"]') && player.harder;
    void tick().then(() => {
      if (before.isConnected && !(hasPicked && !player.playing)) return;
      const control = { value: '[name="guess"]', none: '.task', cell: TAB_STOP, reads: TAB_STOP };
      figure.querySelector<HTMLElement>(control[task])?.focus({ preventScroll: true });
    });
  });
</script>

<Stage {...stage} {question}>
  {#snippet panel()}
    <div class="predict" bind:this={root}>
      <div class="ask">
        <p role="status" class="hint" aria-live={player.playing ? 'off' : 'polite'}>
          <Rich text={spec.explain(now).sentence} />
        </p>
        {#if asked}
          {const { attempt, name } = $derived(asked)}
          {#if attempt.task === 'value'}
            <GuessField
              name="guess"
              label="{name} ="
              question={player.step}
              like={recorded.trace.step(player.step + 1).value ?? 0}
              {onguess}
            />
          {:else}
            <p class="task" aria-live="polite">
              {#if attempt.missed}
                {t(`predict.missed.${attempt.task}`, {
                  cell: cellName(asked.step.table, attempt.missed),
                })}
              {/if}
              <b><Rich text={question?.sentence ?? []} /></b>
            </p>
          {/if}
          <div class="row">
            <button class="small" onclick={() => hint(attempt)}>
              {t('predict.hint', { count: HINTS - attempt.hints })}
            </button>
            <button class="small" onclick={() => player.seek(player.step + 1)}>
              {t('predict.reveal')}
            </button>
            <button
              class="small"
              title={t('predict.skip.more')}
              onclick={() => player.seek(skipRoutine(recorded.trace, player.step))}
            >
              {t('predict.skip')}
            </button>
            <label title={t('predict.hard.more')}>
              <input type="checkbox" bind:checked={player.harder} />{t('predict.hard')}
            </label>
          </div>
        {:else}
          <p class="task" tabindex="-1">{t('predict.done')}</p>
        {/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it can scroll, so keys must reach it) -->
      <div class="help" role="group" aria-label={t('predict.help')} tabindex="0" data-own-keys>
        <Feedback {remarks} hook="feedback" />
        <ol aria-live="polite" style:order={hintsFirst ? -1 : 0} reversed>
          {#each hints.toReversed() as text, index (hints.length - index)}<li>
              <Rich {text} />
            </li>{/each}
        </ol>
      </div>
    </div>
  {/snippet}
</Stage>

<style>
  .predict {
    display: flex;
    gap: 0.6rem 1.25rem;
    height: 100%;
    padding-top: 0.4rem;
  }
  .ask {
    display: grid;
    flex: 1;
    gap: 0.5rem;
    align-content: start;
  }
  .help {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4rem;
    min-height: 0;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  @media (min-width: 901px) {
    :global(.beside) .predict {
      flex-direction: column;
    }
    :global(.beside) .ask {
      flex: none;
    }
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  [role='status'] {
    min-height: 2.9em;
  }
  .task {
    min-height: 2.125rem;
    outline: none;
  }
  label {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    font-size: 0.82rem;
  }
  [type='checkbox'] {
    width: 1.1rem;
    height: 1.5rem;
  }
  ol {
    margin: 0;
    padding-left: 1.4rem;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  @media screen and (max-width: 660px), screen and (max-height: 500px) {
    .predict {
      flex-direction: column;
      gap: 0.3rem;
      padding: 0 0.25rem;
    }
    [role='status'] {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .ask {
      flex: none;
      gap: 0.25rem;
    }
  }
</style>
