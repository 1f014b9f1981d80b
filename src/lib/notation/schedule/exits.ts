import type { Typing } from '../analyse/typing';
import { type Expr, literal, readsCells } from '../expression';

/** A program returns `value` at once if the condition has this truth. */
export interface Exit {
  condition: Expr;
  truth: boolean;
  value: Expr;
}

/** The answers that need no table, as in `0 if total % 2 else dp[n][total // 2]`, and what is left. */
export function exitsOf(answer: Expr, typing: Typing): { exits: Exit[]; rest: Expr } {
  const [condition, second, third] = answer.parts;
  const after = (exit: Omit<Exit, 'condition'>, rest: Expr): ReturnType<typeof exitsOf> => {
    const later = exitsOf(rest, typing);
    return { exits: [{ ...exit, condition }, ...later.exits], rest: later.rest };
  };
  if (!readsCells(answer) || !condition || readsCells(condition))
    return { exits: [], rest: answer };
  if (answer.kind === 'choice' && !readsCells(second))
    return after({ truth: true, value: second }, third);
  if (answer.kind === 'choice' && !readsCells(third))
    return after({ truth: false, value: third }, second);
  if (answer.kind !== 'logic' || typing.of(condition).kind !== 'truth')
    return { exits: [], rest: answer };
  const truth = answer.operator === 'or';
  return after({ truth, value: literal(truth) }, second);
}
