import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from '$lib/figure/sheet/geometry';

const shapes = fc.constantFrom(
  { isRow: false, strip: 'noted' },
  { isRow: false, strip: 'loose' },
  { isRow: true, strip: 'noted', earlier: 30, earlierAreTable: true },
  { isRow: true, strip: 'loose', earlier: 30, hasSpans: true },
  { isRow: true, strip: 'loose', hasCompared: true },
);

test('whatever is drawn fits the room that a figure can have', () => {
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      shapes,
      between(1, 1000),
      between(1, 7),
      between(280, 1150),
      between(175, 500),
      (shape, size, characters, width, height) => {
        const needs = {
          earlier: 0,
          rows: shape.isRow ? 1 : size,
          columns: size,
          characters,
          ...shape,
        };
        const { bottom, left, columns, pitchX, cellWidth } = fit(needs, width, height);
        expect(bottom).toBeLessThanOrEqual(height + 1);
        expect(left + (columns - 1) * pitchX + cellWidth).toBeLessThanOrEqual(width);
      },
    ),
  );
});
