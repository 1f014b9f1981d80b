import { lessonsIn } from '../lesson/catalog.server';
import { loadListings } from '../listings/load';
import type { Signature } from '../notation/emit/program';
import type { Listed } from './supplier';

/** As the problem's Java listing has it. */
export async function signatureOf(id: string): Promise<Signature> {
  const { source } = (await loadListings(id, 'java')).table;
  const header = /public (int|long|boolean) (\w+)\(/.exec(source);
  if (!header) throw new Error(`The Java listing of ${id} has no public method`);
  return { name: header[2], result: header[1] as Signature['result'] };
}

/** The problems that can supply inputs. */
export function problemsIn(locale: string): Promise<Listed[]> {
  return Promise.all(
    lessonsIn(locale).map(async ({ id, title }) => ({
      id,
      title,
      signature: await signatureOf(id),
    })),
  );
}
