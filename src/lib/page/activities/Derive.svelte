<!-- The rule builder, with the parts in the lesson's derive.ts. -->
<script lang="ts" module>
  import { filesOf } from 'virtual:lesson-files';
  import type { Derivation } from '../../derive/derivation';
  import { loadMessages } from '../../i18n/catalog';
  import type { Translate } from '../../i18n/translate';

  export async function prepare(
    lesson: string,
    locale: string,
    t: Translate,
  ): Promise<{ derivation: Derivation }> {
    const [module, messages] = await Promise.all([
      filesOf(lesson).then((files) => files['./derive.ts']<{ derivation: Derivation }>()),
      loadMessages(locale, 'derive', lesson),
    ]);
    t.add(messages);
    return module;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { Builder } from '../../derive/builder.svelte';
  import RuleBuilder from '../../derive/RuleBuilder.svelte';
  import { Trial } from '../../derive/trial';
  import { getLesson } from '../../lesson/lesson.svelte';
  import { mainSolver } from '../../lesson/problem';

  const { derivation }: { derivation: Derivation } = $props();
  const lesson = getLesson();
  const trial = untrack(() => new Trial(derivation, mainSolver(lesson.problem)));
  const builder = new Builder(lesson, trial);
</script>

<RuleBuilder {builder} />
