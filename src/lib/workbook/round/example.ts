import { atOnce } from '../../trace/slices';
import { judgeFor } from '../../whiteboard/judge';
import { spelledInput } from '../../whiteboard/spelled-input';
import type { Supplier } from '../../whiteboard/supplier';

const LONGEST_INPUT = 1000;

export type Example = { input: string; answer: string };

/** A problem's default input, with the answer that Check expects for it. */
export async function exampleOf(supplier: Supplier): Promise<Example> {
  const { problem } = supplier.lesson;
  const { reference } = await judgeFor(supplier);
  return {
    input: spelledInput(problem, problem.defaults, LONGEST_INPUT),
    // The notation writes true and false in lower case.
    answer: (atOnce(reference.answer(problem.defaults, Infinity))?.text ?? '').replace(
      /^(True|False)$/,
      (word) => word.toLowerCase(),
    ),
  };
}
