import { drillsIn } from '../drill/catalog.server';
import { lessonsIn } from '../lesson/catalog.server';
import { type Listed, listedOf } from './supplier';

/** The problems that can supply inputs. */
export function problemsIn(locale: string): Promise<Listed[]> {
  return Promise.all([...lessonsIn(locale), ...drillsIn(locale)].map(listedOf));
}
