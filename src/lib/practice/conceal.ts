import type { Sheet } from '../figure/sheet/sheet';

/** The sheet of a step without the marks that show which cells it reads and, if asked, writes. */
export function conceal(sheet: Sheet, hidesCell: boolean): Sheet {
  const { strip, earlier, spans } = sheet;
  const plain: Sheet = { ...sheet };
  if (earlier?.look) {
    plain.earlier = {
      ...earlier,
      look(row, column) {
        const look = earlier.look?.(row, column);
        if (look === 'active' && hidesCell) return 'plain';
        return look === 'blue' || look === 'orange' ? 'held' : look;
      },
    };
  }
  if (hidesCell && spans) plain.spans = [];
  if (hidesCell && strip?.aligned) {
    plain.strip = {
      ...strip,
      look: () => 'plain',
      note: strip.note && (() => undefined),
      bracket: undefined,
    };
  }
  return plain;
}
