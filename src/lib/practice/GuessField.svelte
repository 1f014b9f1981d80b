<!-- A field for one whole number, sent by Enter or by its button. -->
<script lang="ts">
  import { getLanguage } from '../i18n/context';
  import { plainCharacters } from '../input/characters';
  import { wholeNumber } from '../input/field';
  import { attempt, Refusal } from '../input/refusal';
  import { afresh } from '../lesson/afresh';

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

  let text = $derived(afresh('', question));
  let refusal: Refusal | undefined = $derived(afresh(undefined, question));
  let field: HTMLInputElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const guess = attempt(() => wholeNumber().read(plainCharacters(text), 'typed'));
    refusal = guess instanceof Refusal ? guess : undefined;
    if (typeof guess === 'bigint' && onguess(guess)) text = '';
    else field.select();
  }
</script>

<form class="row" {onsubmit}>
  <label>
    <span>{label}</span>
    <input {name} autocomplete="off" enterkeyhint="send" bind:value={text} bind:this={field} />
  </label>
  <button class="primary">{t('guess.check')}</button>
</form>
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
