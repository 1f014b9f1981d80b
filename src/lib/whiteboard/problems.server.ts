import { drillsByTitle } from '../drill/catalog.server';
import { lessonsIn } from '../lesson/catalog.server';
import { type Listed, listedOf } from './supplier';

/** The problems that can supply inputs. */
export async function problemsIn(locale: string): Promise<Listed[]> {
  const course = await Promise.all(lessonsIn(locale).map(listedOf));
  const practice = await Promise.all(drillsByTitle(locale).map(listedOf));
  return [...course, ...practice.map((each) => ({ ...each, isPractice: true }))];
}
