<!-- Puts the starter or the solution in the editor. It asks first if the code is the reader's own. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import { recordCodeHelp, recordRestart } from '../../progress/coding';
  import { CODE_LANGUAGES, type CodeLanguage, languageOf } from '../language';
  import { OTHER_EXAMPLE, type Task } from '../problems';
  import { isUntouched } from '../starters';
  import { isSameProgram, type Program } from '../stored-draft';

  interface Props {
    task: Task;
    typed: Program;
    onchange: (program: Program) => void;
  }
  const { task, typed, onchange }: Props = $props();
  const { t } = getLanguage();
  const { starters, solutions } = $derived(task);
  const language = $derived(languageOf(typed.code));

  async function solutionIn(wanted: CodeLanguage): Promise<string> {
    const source = solutions?.[wanted === 'python' ? wanted : 'typescript'] ?? '';
    return wanted === 'javascript'
      ? (await import('../javascript/strip')).withoutTypes(source)
      : source;
  }

  /** Another language gives the solution in that language if it is on show, and else the starter. */
  async function restart(name?: 'starter' | 'solution', wanted = language): Promise<void> {
    const isSolution = typed.code === (await solutionIn(language));
    const isOwn = !isSolution && !isUntouched(typed.code, Object.values(starters ?? {}));
    name ??= isSolution ? 'solution' : 'starter';
    if (isOwn && !confirm(t(`editor.${name}.confirm`))) return;
    const code = name === 'solution' ? await solutionIn(wanted) : (starters?.[wanted] ?? '');
    onchange({ code, call: '' });
    if (name === 'solution') recordCodeHelp(task.id, 'solution');
    else if (!task.visit.isOn) recordRestart(task.id);
  }

  function choose(menu: HTMLSelectElement): void {
    const wanted = menu.value as CodeLanguage;
    // The menu shows the language of the code, which the reader may yet decide to keep.
    menu.value = language;
    void restart(undefined, wanted);
  }

  function backToExample(): void {
    if (isSameProgram(OTHER_EXAMPLE, typed) || confirm(t('editor.example.confirm')))
      onchange(OTHER_EXAMPLE);
  }
</script>

{#if starters}
  {#each ['starter', 'solution'] as const as name (name)}
    <button class="small" data-action={name} onclick={() => restart(name)}>
      {t(`editor.${name}`)}
    </button>
  {/each}
  <select
    data-testid="language"
    aria-label={t('editor.language')}
    value={language}
    onchange={({ currentTarget }) => choose(currentTarget)}
  >
    {#each Object.entries(CODE_LANGUAGES) as [id, name] (id)}
      <option value={id}>{name}</option>
    {/each}
  </select>
{:else}
  <button class="small" data-action="example" onclick={backToExample}>{t('editor.example')}</button>
{/if}

<style>
  select {
    min-height: 1.65rem;
    padding-block: 0;
  }
</style>
