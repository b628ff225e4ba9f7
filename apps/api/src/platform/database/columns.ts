import { DefaultNamingStrategy, type ValueTransformer } from 'typeorm';

/** A property `playerId` is the column `player_id`. */
export class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(property: string): string {
    return columnOf(property);
  }
}

export function columnOf(property: string): string {
  return property.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

// These two are functions because TypeORM changes the options that a column is given.

/** For a `bigint` that only counts rows, and so stays exact as a number. */
export function asNumber(): { transformer: ValueTransformer } {
  return { transformer: { from: Number, to: (value: unknown) => value } };
}

/** For a column that the database fills with the time of the insert. */
export function defaultsToNow(): { default: () => string } {
  return { default: () => 'now()' };
}

/** For a text that must match itself alone inside a LIKE pattern. */
export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
