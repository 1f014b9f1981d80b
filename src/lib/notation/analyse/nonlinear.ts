// Products, quotients and bits. Each is an unknown of its own, with what is true of it on any numbers.
import type { Arithmetic } from '../expression';
import {
  atLeast,
  type Claim,
  equal,
  implies,
  type Linear,
  minus,
  ONE,
  plus,
  scaled,
  shapeOf,
  ZERO,
} from './linear';
import type { Prover } from './prover';

export const textOf = (sum: Linear): string => `(${shapeOf(sum)};${sum.constant})`;

const valueOf = (sum: Linear): number | undefined =>
  sum.factors.size === 0 ? sum.constant : undefined;
const notNegative = (sum: Linear): Claim => atLeast(sum, ZERO);
const between = (low: Linear, sum: Linear, high: Linear): Claim => ({
  all: [atLeast(sum, low), atLeast(high, sum)],
});
/** A larger factor could make a sum too large to be exact. */
const isModest = (sum: Linear): boolean =>
  [sum.constant, ...sum.factors.values()].every((each) => Math.abs(each) < 2 ** 36);

export class Nonlinear {
  /** By the text of `1 << k`. */
  private readonly powers = new Set<string>();
  /** By the text of `a >> k`: `a` and `k`. */
  private readonly shifts = new Map<string, [Linear, Linear]>();

  /** Each square root that has been met, with what it is the root of. */
  private readonly roots: [root: Linear, square: Linear][] = [];

  constructor(private readonly prover: Prover) {}

  apply(a: Linear, operator: Arithmetic, b: Linear): Linear {
    const sum = this.exactly(a, operator, b);
    return sum && isModest(sum) ? sum : this.named(a, operator, b, () => []);
  }

  /** The least or the greatest of some numbers. */
  extreme(name: 'min' | 'max', terms: Linear[]): Linear {
    return this.prover.unknownFor(`${name} ${terms.map(textOf)}`, (self) => [
      ...terms.map((term) => (name === 'min' ? atLeast(term, self) : atLeast(self, term))),
      { any: terms.map((term) => equal(self, term)) },
    ]);
  }

  root(square: Linear): Linear {
    return this.prover.unknownFor(`root ${textOf(square)}`, (self) => {
      this.roots.push([self, square]);
      return [between(ZERO, self, square)];
    });
  }

  private named(a: Linear, operator: string, b: Linear, axioms: (self: Linear) => Claim[]): Linear {
    return this.prover.unknownFor(`${textOf(a)} ${operator} ${textOf(b)}`, axioms);
  }

  private exactly(a: Linear, operator: Arithmetic, b: Linear): Linear | undefined {
    switch (operator) {
      case '+':
        return plus(a, b);
      case '-':
        return minus(a, b);
      case '*':
        return this.product(a, b);
      case '/':
      case '//':
        return this.quotient(a, b);
      case '%': {
        const divisor = valueOf(b) ?? 0;
        if (divisor > 0 && divisor < 1000) return plus(a, this.quotient(a, b), -divisor);
        return this.named(a, '%', b, (self) => [
          implies(atLeast(b, ONE), between(ZERO, self, minus(b, ONE))),
        ]);
      }
      case '**':
        return valueOf(b) === 2 ? this.product(a, a) : valueOf(a) === 2 ? this.power(b) : undefined;
      case '<<':
        return this.product(a, this.power(b));
      case '>>': {
        const shifted = this.quotient(a, this.power(b));
        if (shifted.factors.size === 1 && valueOf(b) === undefined)
          this.shifts.set(textOf(shifted), [a, b]);
        return shifted;
      }
      case '&':
        return this.common(a, b);
      // A bit that both have is counted twice in their sum.
      case '|':
        return minus(plus(a, b), this.common(a, b));
      case '^':
        return plus(plus(a, b), this.common(a, b), -2);
    }
  }

  private product(a: Linear, b: Linear): Linear {
    const [x, y] = [valueOf(a), valueOf(b)];
    if (x !== undefined) return scaled(b, x);
    if (y !== undefined) return scaled(a, y);
    return this.named(a, '*', b, (self) => {
      if (textOf(a) === textOf(b)) {
        const below = this.roots.map(([root, square]) =>
          implies(between(ZERO, a, root), atLeast(square, self)),
        );
        return [atLeast(self, a), notNegative(plus(self, a)), ...below];
      }
      const both = (least: Linear): Claim => ({ all: [atLeast(a, least), atLeast(b, least)] });
      return [
        implies(both(ZERO), notNegative(self)),
        implies(both(ONE), { all: [atLeast(self, a), atLeast(self, b)] }),
      ];
    });
  }

  private quotient(a: Linear, b: Linear): Linear {
    const divisor = valueOf(b) ?? 0;
    return this.named(a, '//', b, (self) => {
      if (divisor <= 0)
        return [implies({ all: [notNegative(a), atLeast(b, ONE)] }, between(ZERO, self, a))];
      return [between(scaled(self, divisor), a, plus(scaled(self, divisor), ONE, divisor - 1))];
    });
  }

  /** A negative exponent stops a run, so no claim has to hold after one. */
  private power(exponent: Linear): Linear {
    const value = valueOf(exponent) ?? -1;
    const power =
      value >= 0 && value < 30
        ? scaled(ONE, 2 ** value)
        : this.named(ONE, 'doubled', exponent, (self) => [atLeast(self, ONE)]);
    this.powers.add(textOf(power));
    return power;
  }

  /** `a & b` */
  private common(a: Linear, b: Linear): Linear {
    const isPower = (sum: Linear): boolean => this.powers.has(textOf(sum));
    const complement = minus(scaled(b, -1), ONE);
    if (isPower(a) && !isPower(b)) return this.common(b, a);
    if (isPower(complement)) return minus(a, this.common(a, complement));

    // `mask >> k & 1` and `mask & 1 << k` ask about the same bit.
    const shift = valueOf(b) === 1 ? this.shifts.get(textOf(a)) : undefined;
    return this.named(a, '&', b, (self) => [
      ...[a, b].map((each) => implies(notNegative(each), between(ZERO, self, each))),
      ...(isPower(b) ? [{ any: [equal(self, ZERO), equal(self, b)] }] : []),
      ...(shift ? [sameSign(self, this.common(shift[0], this.power(shift[1])))] : []),
    ]);
  }
}

function sameSign(a: Linear, b: Linear): Claim {
  return {
    any: [{ all: [equal(a, ZERO), equal(b, ZERO)] }, { all: [atLeast(a, ONE), atLeast(b, ONE)] }],
  };
}
