export type Ranked<Item> = Item & { readonly rank: number };

/** Best first, by each figure in turn. Those whom no figure parts share a rank, and keep their order. */
export function rankedBy<Item extends object>(
  items: readonly Item[],
  figuresOf: (item: Item) => readonly number[],
): Ranked<Item>[] {
  const compare = (a: readonly number[], b: readonly number[]): number => {
    for (let at = 0; at < Math.max(a.length, b.length); at++) {
      const difference = (b[at] ?? 0) - (a[at] ?? 0);
      if (difference !== 0) return difference;
    }
    return 0;
  };
  const sorted = items
    .map((item) => ({ item, figures: figuresOf(item) }))
    .sort((a, b) => compare(a.figures, b.figures));
  let rank = 1;
  return sorted.map(({ item, figures }, at) => {
    if (compare(sorted[at - 1]?.figures ?? figures, figures) !== 0) rank = at + 1;
    return { ...item, rank };
  });
}
