import { type Fold, FOLDS } from '../notation/expression';
import { FOLDING } from '../notation/run/built-ins';

/** What the recipe's five questions ask about. */
export const TOPICS = ['state', 'choices', 'base', 'order', 'answer'] as const;
export type Topic = (typeof TOPICS)[number];
/** The state says what a cell means. The parts for the other topics make the rule that is run. */
export type RuleTopic = Exclude<Topic, 'state'>;

/** The ids of the parts that a learner has picked so far. */
export interface Picks {
  state?: string;
  choices: string[];
  /** How the choices are combined. */
  merge?: Fold;
  base?: string;
  order?: string;
  answer?: string;
}

/** Enough picks to run. Without an order, any order that works is taken. */
export type FullPicks = Picks & Required<Pick<Picks, 'merge' | 'base' | 'answer'>>;

/** The ways of combining that work on the same kind of value as this one. */
export function mergesLike(merge: Fold): Fold[] {
  const kind = (each: Fold): string => typeof FOLDING[each].none;
  return FOLDS.filter((each) => kind(each) === kind(merge));
}
