<!-- A field for one whole number, sent by Enter or by its button. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { grouped } from '../i18n/numbers';
  import { plainCharacters } from '../input/characters';
  import { onEnter } from '../input/enter';
  import { wholeNumber } from '../input/field';
  import { attempt, Refusal } from '../input/refusal';
  import { resetOn } from '../ui/reset-on';

  /** Far more characters than any right answer has. */
  const LONGEST = 1000;

  interface Props {
    name: string;
    label: string;
    /** The field empties when this changes, and keeps the focus. */
    question: number;
    /** Returns true when the guess is right, which empties the field. */
    onguess: (guess: bigint) => boolean;
  }
  const { name, label, question, onguess }: Props = $props();
  const { t } = getLanguage();

  let text = $derived(resetOn('', question));
  let refusal: Refusal | undefined = $derived(resetOn(undefined, question));
  let field: HTMLInputElement;

  function check(): void {
    field.focus({ preventScroll: true });
    // Nothing is sent by the second half of a double click on a right answer.
    if (text.trim() === '') return;
    const guess = attempt(() => wholeNumber().read(plainCharacters(text), 'typed'));
    refusal = guess instanceof Refusal ? guess : undefined;
    if (typeof guess === 'bigint' && onguess(guess)) text = '';
    else field.select();
  }

  function guardLength(event: InputEvent): void {
    const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
    if (!event.data || text.length - replaced + event.data.length <= LONGEST) return;
    event.preventDefault();
    refusal = new Refusal('input.tooLong', { characters: grouped(LONGEST) });
  }
</script>

<div class="row">
  <label>
    <span>{label}</span>
    <input
      {name}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={text}
      bind:this={field}
      onkeydown={onEnter(check)}
      onbeforeinput={guardLength}
    />
  </label>
  <button class="primary" onclick={check}>{t('guess.check')}</button>
</div>
{#if refusal}<p role="alert">{t(refusal.message, refusal.params)}</p>{/if}

<style>
  span {
    margin-right: 0.35rem;
    font: 600 1.05rem var(--mono);
  }
  input {
    width: 6rem;
  }
  p {
    margin: 0;
  }
</style>
