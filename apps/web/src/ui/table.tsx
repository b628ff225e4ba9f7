import { Fragment, type Key, type ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Item> {
  readonly header: ReactNode;
  readonly cell: (item: Item, index: number) => ReactNode;
  /** Aligned right, and no wider than it must be. */
  readonly numeric?: boolean;
  /** Left out on a phone. */
  readonly wideOnly?: boolean;
}

interface TableProps<Item> {
  /** Names the table for screen readers. */
  label: string;
  columns: readonly Column<Item>[];
  items: readonly Item[];
  keyOf: (item: Item, index: number) => Key;
  highlights?: (item: Item) => boolean;
  /** On a phone, a line under the row, for what no column is wide enough for. */
  narrowNote?: (item: Item) => ReactNode;
}

/** A table that is too wide scrolls by itself, not the page. */
export function Table<Item>({
  label,
  columns,
  items,
  keyOf,
  highlights,
  narrowNote,
}: TableProps<Item>): ReactNode {
  const looks = columns.map(({ numeric, wideOnly }) => ({
    'data-numeric': numeric || undefined,
    className: wideOnly ? 'wide-only' : undefined,
  }));
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className={styles.table}>
        <caption className="visually-hidden">{label}</caption>
        <thead>
          <tr>
            {columns.map(({ header }, at) => (
              <th key={at} scope="col" {...looks[at]}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item, index) => (
            <Fragment key={keyOf(item, index)}>
              <tr data-highlighted={highlights?.(item) || undefined}>
                {columns.map(({ cell }, at) => (
                  <td key={at} {...looks[at]}>
                    {cell(item, index)}
                  </td>
                ))}
              </tr>
              {narrowNote && (
                <tr className={`${styles.note} narrow-only`}>
                  <td colSpan={columns.length}>{narrowNote(item)}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
