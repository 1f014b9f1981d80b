// Keeps what is known of each unknown, and proves claims from that.
import { type Assumption, keyOf, type Measure } from './assumptions';
import { atLeast, type Claim, type Linear, not, unknown, unknownsIn, ZERO } from './linear';
import { areContradictory } from './refute';

export class Prover {
  /** What each unknown stands for, as a text that is the same for equal expressions. */
  private readonly names = new Map<string, string>();
  /** By unknown: what always holds of it. */
  private readonly axioms = new Map<string, Claim[]>();
  /** By measure: the unknowns that are among its numbers. */
  private readonly members = new Map<string, { measure: Measure; names: Set<string> }>();

  /** `axiomsOf` is asked only if the unknown is new. */
  unknownFor(meaning: string, axiomsOf: (self: Linear) => Claim[] = () => []): Linear {
    const known = this.names.get(meaning);
    if (known) return unknown(known);
    const name = `u${this.names.size}`;
    this.names.set(meaning, name);
    this.axioms.set(name, axiomsOf(unknown(name)));
    return unknown(name);
  }

  /** An unknown that is like no other, such as a loop's variable. */
  fresh(): Linear {
    return this.unknownFor(`fresh ${this.names.size}`);
  }

  /** Notes that an unknown is one of a measure's numbers. */
  classify(self: Linear, measure: Measure): Linear {
    const entry = this.members.get(keyOf(measure)) ?? { measure, names: new Set() };
    for (const name of self.factors.keys()) entry.names.add(name);
    this.members.set(keyOf(measure), entry);
    return self;
  }

  /** The measures that could bear on these claims or, without any, all that have been met. */
  measures(claims?: Claim[]): Measure[] {
    const met = claims && this.unknownsBehind(claims);
    return [...this.members.values()]
      .filter(({ names }) => !met || [...names].some((name) => met.has(name)))
      .map(({ measure }) => measure);
  }

  isPossible(claims: Claim[], assumed: Assumption[]): boolean {
    const met = this.unknownsBehind(claims);
    const among = (measure: Measure): Linear[] =>
      [...(this.members.get(keyOf(measure))?.names ?? [])]
        .filter((name) => met.has(name))
        .map(unknown);
    const granted = assumed.flatMap(({ larger, smaller, by }) =>
      among(larger).flatMap((a) =>
        (smaller ? among(smaller) : [ZERO]).map((b) => atLeast(a, b, by)),
      ),
    );
    const axioms = [...met].flatMap((name) => this.axioms.get(name) ?? []);
    return !areContradictory([...claims, ...granted, ...axioms]);
  }

  proves(claim: Claim, facts: Claim[], assumed: Assumption[]): boolean {
    const parts = 'all' in claim ? claim.all : [claim];
    return parts.every((part) => !this.isPossible([not(part), ...facts], assumed));
  }

  private unknownsBehind(claims: Claim[]): Set<string> {
    const met = new Set(claims.flatMap(unknownsIn));
    for (const name of met)
      for (const other of (this.axioms.get(name) ?? []).flatMap(unknownsIn)) met.add(other);
    return met;
  }
}
