import type { Difficulty, Family } from '../lesson/kinds';

/** A lesson, a challenge or a drill, as the practice page knows it. */
export interface Item {
  id: string;
  title: string;
  leetcode?: number;
  family: Family;
  difficulty: Difficulty;
  isInCourse: boolean;
  /** The id of the part of its page that has the solution. */
  solution: string;
}
