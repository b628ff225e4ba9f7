/**
 * Ridge regression: the weights whose sums come closest to each row's target, where a row lists
 * the numbers of the weights that it adds up. Each weight is drawn towards 0 as if by `caution`
 * more rows, so a rare one stays small.
 */
export function leastSquares(
  rows: readonly (readonly number[])[],
  targets: readonly number[],
  size: number,
  caution: number,
): number[] {
  // The normal equations, each with its right-hand side last.
  const equations = Array.from({ length: size }, (_, term) =>
    new Float64Array(size + 1).fill(caution, term, term + 1),
  );
  rows.forEach((row, at) => {
    for (const term of row) {
      const equation = equations[term];
      if (!equation) throw new RangeError(`There is no weight ${term}`);
      for (const other of row) equation[other] = (equation[other] ?? 0) + 1;
      equation[size] = (equation[size] ?? 0) + (targets[at] ?? 0);
    }
  });
  // They are positive definite, so elimination needs no exchange of rows.
  equations.forEach((pivot, term) => {
    for (const equation of equations) {
      const share = (equation[term] ?? 0) / (pivot[term] ?? 1);
      if (equation === pivot || share === 0) continue;
      for (let at = term; at <= size; at++)
        equation[at] = (equation[at] ?? 0) - share * (pivot[at] ?? 0);
    }
  });
  return equations.map((equation, term) => (equation[size] ?? 0) / (equation[term] ?? 1));
}
