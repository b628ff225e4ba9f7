import DataLoader from 'dataloader';
import pg, { type Pool } from 'pg';
import { writeRows, type RowChange } from './rows.js';

type Rows = readonly RowChange[];

const LARGEST_GROUP = 64;
// A fault of some row, or a deadlock. Unlike after a lost connection, nothing can have been stored.
const ROLLED_BACK = /^(21|22|23|40)/;

/**
 * Stores the units that become ready in one turn of the event loop with one statement, and so one
 * flush of the disk. A unit waits for no other, and fails or succeeds as it would have alone.
 */
export class GroupCommit {
  private readonly loader = new DataLoader<Rows, Promise<void>>(
    (units) => Promise.resolve(this.writeAll(units)),
    { cache: false, maxBatchSize: LARGEST_GROUP, batchScheduleFn: (flush) => setImmediate(flush) },
  );

  constructor(private readonly pool: Pool) {}

  async write(rows: Rows): Promise<void> {
    await this.loader.load(rows);
  }

  private writeAll(units: readonly Rows[]): Promise<void>[] {
    const groups = new Map<string, Rows[]>();
    const members = units.map((rows, at) => {
      const key = groupKeyOf(rows) ?? String(at);
      groups.set(key, [...(groups.get(key) ?? []), rows]);
      return { rows, key };
    });
    const writes = new Map([...groups].map(([key, group]) => [key, this.writeGroup(group)]));
    return members.map(async ({ rows, key }) => {
      if (!(await writes.get(key))) await writeRows(this.pool, rows);
    });
  }

  /** False when each must be written by itself, as only some may be at fault. */
  private async writeGroup(group: readonly Rows[]): Promise<boolean> {
    if (group.length === 1) return false;
    try {
      await writeRows(this.pool, group.toSorted(byFirstId).flat());
      return true;
    } catch (error) {
      if (error instanceof pg.DatabaseError && ROLLED_BACK.test(error.code ?? '')) return false;
      throw error;
    }
  }
}

/** Units with the same tables share a statement. Of two UPDATEs of a row in one, one would be lost. */
function groupKeyOf(rows: Rows): string | null {
  const tables = [...new Set(rows.map(({ table }) => table))];
  if (tables.some(({ updatesOnly }) => updatesOnly)) return null;
  return tables.map(({ name, columns }) => `${name} ${columns.join()}`).join();
}

/** A unit's first row is its stream's, and streams are locked in the order of their ids. */
function byFirstId(one: Rows, other: Rows): number {
  const idOf = ([first]: Rows): string =>
    first && 'id' in first.values ? String(first.values.id) : '';
  return idOf(one) < idOf(other) ? -1 : 1;
}
