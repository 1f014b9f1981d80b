import type { Text } from '../i18n/translate';

/** One of the options that a step weighs or adds up. */
export interface Card {
  role: string;
  text: Text;
  formula: string;
  value: string;
  /** Which of the step's reads it owns, by their places among them. */
  reads: number[];
  /** Set where the step picks among its options. */
  taken?: boolean;
  /** A few words for the arrow of its read. */
  arrow?: string;
}

export interface Explanation {
  sentence: Text;
  cards?: Card[];
  /** How many more options there are than cards. */
  more?: number;
}
