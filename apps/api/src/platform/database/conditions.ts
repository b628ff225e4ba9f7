/** Collects the conditions of a WHERE clause together with their values. */
export class Conditions {
  readonly values: unknown[] = [];
  private readonly clauses: string[] = [];

  /** The placeholder for a value. */
  bind(value: unknown): string {
    return `$${String(this.values.push(value))}`;
  }

  add(clause: string): void {
    this.clauses.push(clause);
  }

  /** Left out when the value is undefined. */
  equals(column: string, value: unknown): void {
    if (value !== undefined) this.add(`${column} = ${this.bind(value)}`);
  }

  toString(): string {
    return this.clauses.join(' AND ') || 'true';
  }
}

export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
