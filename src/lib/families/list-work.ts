import { range } from 'd3';
import type { Practice } from '../lesson/practice';

/** For the chart of work, where the input is one list. Another size has that list cut or repeated. */
export function listWork<Name extends string>(
  name: Name,
): Pick<Practice<Record<Name, number[]>>, 'sizeOf' | 'resized'> {
  return {
    sizeOf: (input) => input[name].length,
    resized: (input, size) => ({
      ...input,
      [name]: range(size).map((at) => input[name][at % input[name].length]),
    }),
  };
}
