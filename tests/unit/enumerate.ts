// Plain enumerations, for the brute forces.
export const upTo = (last) => Array.from({ length: last + 1 }, (_, k) => k);

export const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

export const subsetsOf = (items) =>
  items.reduce((all, item) => all.flatMap((subset) => [subset, [...subset, item]]), [[]]);
