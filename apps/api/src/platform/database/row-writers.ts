import type { RowWriter, TableShape } from '@istaka/event-store';
import type { Type } from '@nestjs/common';
import { getMetadataArgsStorage } from 'typeorm';
import { columnOf } from './columns.js';

type Key<Entity> = keyof Entity & string;

/** A time may also be given as the ISO text that an event holds. */
type Values<Entity, Written extends Key<Entity>> = {
  readonly [Name in Written]: Entity[Name] | (Date extends Entity[Name] ? string : never);
};

/** Those of the classes that it extends too. */
function columnsOf(entity: Type): { propertyName: string; options: { primary?: boolean } }[] {
  return getMetadataArgsStorage().columns.filter(
    ({ target }) => target === entity || Object.prototype.isPrototypeOf.call(target, entity),
  );
}

export function tableNameOf(entity: Type): string {
  const name = getMetadataArgsStorage().filterTables(entity)[0]?.name;
  if (!name) throw new Error(`${entity.name} is no entity`);
  return name;
}

function writerOf<Entity, Written extends Key<Entity>>(
  entity: Type<Entity>,
  written: readonly Written[] | undefined,
  shape: Pick<TableShape, 'key' | 'updatesOnly' | 'deletes'>,
): RowWriter<Values<Entity, Written>> {
  const properties: readonly string[] =
    written ?? columnsOf(entity).map(({ propertyName }) => propertyName);
  const sent =
    shape.updatesOnly || (shape.deletes && !shape.key) ? ['id', ...properties] : properties;
  const names = sent.map((property) => [property, columnOf(property)] as const);
  const table: RowWriter<Values<Entity, Written>> = {
    name: tableNameOf(entity),
    columns: properties.map(columnOf),
    ...shape,
    row(given: Readonly<Record<string, unknown>>) {
      const values: Record<string, unknown> = {};
      for (const [property, column] of names) {
        const value = given[property];
        values[column] = Buffer.isBuffer(value) ? `\\x${value.toString('hex')}` : value;
      }
      return { table, values };
    },
  };
  return table;
}

/**
 * Makes rows for `unit.write` and for projections, which share one statement with their events.
 * Columns that `written` leaves out get their defaults.
 */
export function insertsInto<Entity, Written extends Key<Entity> = Key<Entity>>(
  entity: Type<Entity>,
  written?: readonly Written[],
): RowWriter<Values<Entity, Written>> {
  return writerOf(entity, written, {});
}

/** The same, but a row replaces the one that has its primary key. */
export function upsertsInto<Entity, Written extends Key<Entity> = Key<Entity>>(
  entity: Type<Entity>,
  written?: readonly Written[],
): RowWriter<Values<Entity, Written>> {
  const key = columnsOf(entity).flatMap(({ options, propertyName }) =>
    options.primary ? columnOf(propertyName) : [],
  );
  return writerOf(entity, written, { key });
}

/** The same, but it only changes the row that has its `id`. */
export function updatesOf<Entity extends { id: string }, Written extends Key<Entity>>(
  entity: Type<Entity>,
  written: readonly Written[],
): RowWriter<Values<Entity, Written | 'id'>> {
  return writerOf<Entity, Written | 'id'>(entity, written, { updatesOnly: true });
}

/** The same, but it deletes the row that has its `id`. */
export function deletesFrom<Entity extends { id: string }>(
  entity: Type<Entity>,
): RowWriter<Values<Entity, 'id'>> {
  return writerOf<Entity, 'id'>(entity, [], { deletes: true });
}

/** The same, for a table whose key is these columns. */
export function deletesBy<Entity, Written extends Key<Entity>>(
  entity: Type<Entity>,
  key: readonly Written[],
): RowWriter<Values<Entity, Written>> {
  return writerOf(entity, key, { deletes: true, key: key.map(columnOf) });
}
