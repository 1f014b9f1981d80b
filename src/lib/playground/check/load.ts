import { filesOf } from 'virtual:lesson-files';
import { isDrill } from '../../drill/drill';
import type { Messages } from '../../i18n/translate';
import type { Domain } from '../../input/domain';
import type { Input } from '../../input/read-input';
import type { Posed, Problem } from '../../lesson/problem';
import { type Checks, type Judge, judgeOf } from './judge';

/** `entry` is the name of the problem's function. A practice problem's `messages` word its meanings. */
export async function loadJudge(
  id: string,
  problem: Posed,
  entry: string,
  messages: Messages = {},
): Promise<Judge> {
  const files = await filesOf(id);
  if (isDrill(problem)) {
    const [{ drillJudge }, { text }] = await Promise.all([
      import('./drill-judge'),
      files['./recurrence.dp']<{ text: string }>(),
    ]);
    return drillJudge(problem, text, messages);
  }
  const [{ domain }, own] = await Promise.all([
    files['./domain.ts']<{ domain: Domain<Input> }>(),
    files['./judge.ts']?.<{ checks: Checks }>(),
  ]);
  return judgeOf(problem as Problem, domain, entry, own?.checks);
}
