// Well-known lists of problems, by LeetCode number, each in its own order.
import type { Item } from '../item';

export const NUMBERS = {
  /** The sections "1-D Dynamic Programming" and "2-D Dynamic Programming" of NeetCode 150. */
  neetcode: [
    70, 746, 198, 213, 5, 647, 91, 322, 152, 139, 300, 416, 62, 1143, 309, 518, 494, 97, 329, 115,
    72, 312, 10,
  ],
  /** The chapter 动态规划 of 代码随想录, whose author is known as Carl. */
  carl: [
    509, 70, 746, 62, 63, 343, 96, 416, 1049, 494, 474, 518, 377, 322, 279, 139, 198, 213, 337, 121,
    122, 123, 188, 309, 714, 300, 674, 718, 1143, 1035, 53, 392, 115, 583, 72, 647, 516,
  ],
};

export const LISTS = ['course', 'neetcode', 'carl'] as const;
export type List = (typeof LISTS)[number];

export function isOnList({ isInCourse, leetcode }: Item, list: List): boolean {
  if (list === 'course') return isInCourse;
  return leetcode !== undefined && NUMBERS[list].includes(leetcode);
}
