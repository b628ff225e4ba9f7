/** The projector's styles give each of these the row height and the type that fill one screen. */
const LAYOUTS = [
  { columns: 1, rows: 12 },
  { columns: 2, rows: 15 },
  { columns: 3, rows: 17 },
] as const;
const FEW_PAGES = 3;

export interface Screenfuls<Item> {
  readonly columns: number;
  /** Each is a list of columns. */
  readonly pages: readonly (readonly Item[])[][];
}

/** Takes the largest type that needs only a few pages, and fills the pages evenly. */
export function screenfulsOf<Item>(items: readonly Item[]): Screenfuls<Item> {
  const { columns, rows } =
    LAYOUTS.find((each) => each.columns * each.rows * FEW_PAGES >= items.length) ?? LAYOUTS[2];
  const pages = partsOf(items, Math.ceil(items.length / (columns * rows)));
  return { columns, pages: pages.map((page) => partsOf(page, columns)) };
}

function partsOf<Item>(items: readonly Item[], count: number): Item[][] {
  const edge = (part: number): number => Math.ceil((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(edge(part), edge(part + 1)));
}
