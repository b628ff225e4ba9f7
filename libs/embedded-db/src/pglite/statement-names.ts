import { bodyOf, encode, typeOf } from './wire.js';

let lastAlias = 0;

/** Where a message's body names a prepared statement, if it does. */
function nameOffset(type: string, body: Buffer): number | undefined {
  if (type === 'P') return 0;
  if (type === 'B') return body.indexOf(0) + 1;
  if ((type === 'D' || type === 'C') && typeOf(body) === 'S') return 1;
  return undefined;
}

/** Gives one connection's prepared statements names that no other connection has. */
export class StatementNames {
  private readonly aliases = new Map<string, string>();

  rename(message: Buffer): Buffer {
    const [type, body] = [typeOf(message), bodyOf(message)];
    const start = nameOffset(type, body);
    if (start === undefined || body[start] === 0) return message;
    const end = body.indexOf(0, start);
    const name = body.toString('utf8', start, end);
    const alias = this.aliases.get(name) ?? `statement_${++lastAlias}`;
    this.aliases.set(name, alias);
    return encode(type, body.subarray(0, start), alias, body.subarray(end));
  }

  closeAll(): Buffer[] {
    return [...this.aliases.values()].map((alias) => encode('C', `S${alias}\0`));
  }
}
