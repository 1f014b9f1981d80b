import { drillsIn } from '../../drill/catalog.server';
import { locales } from '../../i18n/locales';
import { loadWorkbookMessages } from '../../workbook/messages';
import type { Findable } from './entry';

export async function findableDrillsIn(locale: string): Promise<Findable[]> {
  const catalogs = await Promise.all(locales.map(({ id }) => loadWorkbookMessages(id)));
  const editions = locales.flatMap(({ id }) => drillsIn(id));
  return drillsIn(locale).map(({ id, title, leetcode, family }) => {
    const names = [
      ...editions
        .filter((each) => each.id === id)
        .flatMap((each) => [each.title, ...each.keywords.map(String)]),
      ...catalogs.map((messages) => messages[`family.${family}`]),
    ];
    return { id, title, leetcode, names: [...new Set(names)] };
  });
}
