<!-- Puts the starter or the solution in the editor. It asks first if the code is the reader's own. -->
<script lang="ts">
  import { getLanguage } from '../../i18n/context';
  import type { Task } from '../problems';
  import { isSameProgram, type Program } from '../stored-draft';

  interface Props {
    task: Task;
    typed: Program;
    onchange: (program: Program) => void;
  }
  const { task, typed, onchange }: Props = $props();
  const { t } = getLanguage();
  const programs = $derived.by((): Record<string, Program> => {
    const { judge, example } = task;
    return judge ? { starter: { code: judge.starter, call: '' }, solution: example } : { example };
  });

  function restart(name: string): void {
    const isOwn = !Object.values(programs).some((each) => isSameProgram(each, typed));
    if (!isOwn || confirm(t(`editor.${name}.confirm`))) onchange(programs[name]);
  }
</script>

{#each Object.keys(programs) as name (name)}
  <button class="small" data-action={name} onclick={() => restart(name)}>
    {t(`editor.${name}`)}
  </button>
{/each}
