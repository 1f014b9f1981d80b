import { lessonsIn } from '../lesson/catalog.server';
import { loadListings } from '../listings/load';
import type { Signature } from '../notation/emit/program';
import type { Listed } from './supplier';

/** The problems that can supply inputs, each with the signature that its Java listing has. */
export function problemsIn(locale: string): Promise<Listed[]> {
  return Promise.all(
    lessonsIn(locale).map(async ({ id, title }) => {
      const header = /public (int|long|boolean) (\w+)\(/.exec(
        (await loadListings(id, 'java')).table.source,
      );
      if (!header) throw new Error(`The Java listing of ${id} has no public method`);
      return {
        id,
        title,
        signature: { name: header[2], result: header[1] as Signature['result'] },
      };
    }),
  );
}
