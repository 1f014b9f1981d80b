// Reads a problem's `parts.dp`. docs/authoring.md describes that file.
import { FOLDS } from '../notation/expression';
import { type Picks, type Topic, TOPICS } from './picks';

/**
 * By topic and id, each part as it is shown and run. The message `<topic>.<id>` puts it in words.
 * A topic with only one part is supplied.
 */
export interface RuleParts extends Record<Topic, Record<string, string>> {
  /** The lines that every rule begins with. */
  definitions: string;
  /** By state: the lines that count its cells, or that set up two situations which it confuses. */
  evidence: Record<string, string[]>;
  /** The sizes at which the cells of a state are counted. */
  sizes: number[];
  /** A condition for the inputs that make puzzling examples. They are tried last. */
  puzzling: string | undefined;
  /** One right rule, for Show me. Any other that works passes too. */
  solution: Required<Picks>;
}

export function readParts(file: string): RuleParts {
  const [definitions, ...sections] = file
    .split(/^## /m)
    .map((section) => section.split('\n').filter((line) => line && !line.startsWith('#')));
  const under = new Map(sections.map(([heading, ...lines]) => [heading, lines]));
  const parts: RuleParts = {
    definitions: definitions.join('\n'),
    state: {},
    choices: {},
    base: {},
    order: {},
    answer: {},
    evidence: {},
    sizes: under.get('sizes')?.[0].split(',').map(Number) ?? [],
    puzzling: under.get('puzzling')?.[0],
    solution: solutionIn(under.get('solution') ?? []),
  };

  for (const [heading, lines] of under) {
    const [name, id] = heading.split(' ');
    const topic = TOPICS.find((each) => each === name);
    if (topic === 'state') [parts.state[id], ...parts.evidence[id]] = lines;
    else if (topic) parts[topic][id] = lines.join('\n');
    else if (id) throw new Error(`"## ${heading}" in parts.dp names none of the five topics`);
  }
  return parts;
}

function solutionIn(lines: string[]): Required<Picks> {
  const { state, choices, merge, base, order, answer }: Record<string, string> = Object.fromEntries(
    lines.map((line) => line.split(': ')),
  );
  const fold = FOLDS.find((each) => each === merge);
  if (!fold) throw new Error(`"## solution" in parts.dp needs a merge: ${FOLDS.join(', ')}`);
  return { state, choices: choices.split(', '), merge: fold, base, order, answer };
}
