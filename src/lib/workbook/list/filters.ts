// Which problems the list shows, and how the address says so.
import { DIFFICULTIES, type Difficulty, FAMILIES, type Family } from '../../lesson/kinds';
import { fragmentOf } from '../../links/fragment';
import type { Item } from '../item';
import { isOnList, type List, LISTS } from './lists';

export interface Filters {
  list?: List;
  difficulty?: Difficulty;
  family?: Family;
  /** Even unsolved problems show their family. */
  show?: 'families';
}

/** The menus, with their choices. */
export const CHOICES = { list: LISTS, difficulty: DIFFICULTIES, family: FAMILIES };

/** A value that is not one of the choices filters nothing. */
export function readFilters(hash: string): Filters {
  const keys = new URLSearchParams(hash.slice(1));
  const chosen = <T extends string>(key: string, choices: readonly T[]): T | undefined =>
    choices.find((choice) => choice === keys.get(key));
  return {
    list: chosen('list', LISTS),
    difficulty: chosen('difficulty', DIFFICULTIES),
    family: chosen('family', FAMILIES),
    show: chosen('show', ['families']),
  };
}

export function writeFilters(filters: Filters): string {
  return Object.values(filters).some(Boolean) ? fragmentOf({ ...filters }) : '';
}

export function filtered(items: Item[], { list, difficulty, family }: Filters): Item[] {
  return items.filter(
    (item) =>
      (!list || isOnList(item, list)) &&
      (!difficulty || item.difficulty === difficulty) &&
      (!family || item.family === family),
  );
}
