import type { Column } from '../../ui/table.js';

/** No column at all where nobody has a club. */
export function clubColumn<Row extends { club: string | null }>(
  header: string,
  rows: readonly Row[],
): Column<Row>[] {
  return rows.some(({ club }) => club)
    ? [{ header, wideOnly: true, cell: ({ club }) => club }]
    : [];
}
