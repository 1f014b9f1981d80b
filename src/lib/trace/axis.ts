import { bisectLeft } from 'd3';
import type { Key } from './key';

/** What one or more parts of a table's keys can be, in order. */
export interface Axis {
  readonly length: number;
  /** How many parts of a key it covers. */
  readonly width: number;
  at(index: number): Key;
  /** −1 if it has no such parts. */
  indexOf(parts: Key): number;
}

/** Sorting more texts than this would pause the page, so they stay in the order of arrival. */
const MOST_SORTED = 5000;

/** From 0 up to, but not including, `length`. */
export function indexAxis(length: number): Axis {
  return {
    length,
    width: 1,
    at: (index) => [index],
    indexOf: ([part]) => (typeof part === 'number' && part >= 0 && part < length ? part : -1),
  };
}

/** Every combination of the axes. The last one changes fastest. */
export function productAxis(axes: Axis[]): Axis {
  if (axes.length === 1) return axes[0];
  return {
    length: axes.reduce((product, { length }) => product * length, 1),
    width: axes.reduce((sum, { width }) => sum + width, 0),
    at: (index) =>
      axes.reduceRight<Key>((parts, axis) => {
        const own = axis.at(index % axis.length);
        index = Math.floor(index / axis.length);
        return [...own, ...parts];
      }, []),
    indexOf(parts) {
      let [index, start] = [0, 0];
      for (const axis of axes) {
        const own = axis.indexOf(parts.slice(start, (start += axis.width)));
        if (own < 0) return -1;
        index = index * axis.length + own;
      }
      return index;
    },
  };
}

/** Gathers a dictionary's keys into axes: one for all but their last parts, and one for those. */
export class AxisMaker {
  private readonly rows = new Arrivals();
  private readonly columns = new Arrivals();

  add(key: Key): void {
    if (key.length > 1) this.rows.add(key.slice(0, -1));
    this.columns.add(key.slice(-1));
  }

  axes(): Axis[] {
    return [this.rows, this.columns]
      .filter(({ items }) => items.length > 0)
      .map((each) => each.axis());
  }
}

class Arrivals {
  readonly items: Key[] = [];
  private readonly indexes = new Map<string | number, number>();
  private isNumeric = true;

  add(parts: Key): void {
    if (this.indexes.has(nameOf(parts))) return;
    this.indexes.set(nameOf(parts), this.items.push(parts) - 1);
    this.isNumeric &&= typeof nameOf(parts) === 'number';
  }

  axis(): Axis {
    const { items, indexes } = this;
    const { length } = items;
    if (this.isNumeric) {
      const sorted = new Float64Array(length).map((_, index) => items[index][0] as number).sort();
      const indexOf = ([part]: Key): number =>
        indexes.has(part) ? bisectLeft(sorted, part as number) : -1;
      return { length, width: 1, at: (index) => [sorted[index]], indexOf };
    }
    if (length <= MOST_SORTED)
      items.sort(compareKeys).forEach((parts, index) => indexes.set(nameOf(parts), index));
    return {
      length,
      width: items[0].length,
      at: (index) => items[index],
      indexOf: (parts) => indexes.get(nameOf(parts)) ?? -1,
    };
  }
}

function nameOf(parts: Key): string | number {
  return parts.length === 1 ? parts[0] : parts.join('\n');
}

const texts = new Intl.Collator('en', { numeric: true });

function compareKeys(a: Key, b: Key): number {
  const compare = (part: Key[number], other: Key[number]): number =>
    typeof part === 'number' && typeof other === 'number'
      ? part - other
      : texts.compare(String(part), String(other));
  return a.map((part, index) => compare(part, b[index])).find(Boolean) ?? 0;
}
