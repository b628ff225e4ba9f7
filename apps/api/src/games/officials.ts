import type { Role } from '@istaka/contracts';
import type { GameSetup } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { OFFICIAL_ROLES, REFEREE_ROLES, hasRole, type Caller } from '../platform/http/caller.js';
import { Database } from '../platform/database/database.js';
import { aliasesAmong } from '../people/players/aliases.js';

export type Table = Pick<GameSetup, 'players' | 'origin'>;

type Staff = 'referees' | 'desk || referees';

export function playsIn(caller: Caller | null, { players }: Pick<Table, 'players'>): boolean {
  return caller !== null && players.includes(caller.playerId);
}

/** Who has authority over a game. Nobody has any over a game in which they play. */
@Injectable()
export class Officials {
  constructor(private readonly database: Database) {}

  /** To rule, stop the clock and read live disputes. */
  mayReferee(caller: Caller | null, table: Table): Promise<boolean> {
    return this.may(caller, table, REFEREE_ROLES, 'referees');
  }

  /** To keep its score sheet, amend its slip, open a dispute on it and call it off. */
  mayOfficiate(caller: Caller | null, table: Table): Promise<boolean> {
    // The director's role alone gives no say in a tournament's games or an imported history.
    const isManaged = table.origin?.kind === 'tournament' || table.origin?.kind === 'import';
    return this.may(caller, table, isManaged ? REFEREE_ROLES : OFFICIAL_ROLES, 'desk || referees');
  }

  private async may(
    caller: Caller | null,
    table: Table,
    roles: readonly Role[],
    staff: Staff,
  ): Promise<boolean> {
    if (!caller || playsIn(caller, table)) return false;
    if (!hasRole(caller, roles) && !(await this.isNamedAmong(staff, caller, table))) return false;
    // They may also have played under a record that was since linked to their account.
    const aliases = await aliasesAmong(this.database.pool, table.players);
    return ![...aliases.values()].includes(caller.playerId);
  }

  /** A tournament's staff have authority over its games, and over no others. */
  private async isNamedAmong(
    staff: Staff,
    { playerId }: Caller,
    { origin }: Table,
  ): Promise<boolean> {
    if (origin?.kind !== 'tournament') return false;
    const sql = `SELECT FROM tournaments WHERE id = $1 AND $2 = ANY(${staff})`;
    return (await this.database.row(sql, [origin.id, playerId])) !== null;
  }
}
