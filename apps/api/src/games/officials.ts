import type { GameSetup } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { OFFICIAL_ROLES, REFEREE_ROLES, hasRole, type Caller } from '../accounts/caller.js';
import { Database } from '../database/database.js';
import { aliasesAmong } from '../players/aliases.js';

export type Table = Pick<GameSetup, 'players' | 'origin'>;

export function playsIn(caller: Caller | null, { players }: Pick<Table, 'players'>): boolean {
  return caller !== null && players.includes(caller.playerId);
}

/** Who has authority over a game. Nobody has any over a game in which they play. */
@Injectable()
export class Officials {
  constructor(private readonly database: Database) {}

  /** To rule, stop the clock and read live disputes. */
  async mayReferee(caller: Caller | null, table: Table): Promise<boolean> {
    if (!caller || (await this.sitsAt(caller, table))) return false;
    return hasRole(caller, REFEREE_ROLES) || this.isNamedAmong('referees', caller, table);
  }

  /** To keep its score sheet, amend its slip, open a dispute on it and call it off. */
  async mayOfficiate(caller: Caller | null, table: Table): Promise<boolean> {
    if (!caller || (await this.sitsAt(caller, table))) return false;
    if (table.origin?.kind === 'import') return hasRole(caller, REFEREE_ROLES);
    if (table.origin?.kind !== 'tournament') return hasRole(caller, OFFICIAL_ROLES);
    return hasRole(caller, REFEREE_ROLES) || this.isNamedAmong('desk || referees', caller, table);
  }

  /** Under their own id, or that of a record which was linked to their account. */
  async sitsAt(caller: Caller, table: Pick<Table, 'players'>): Promise<boolean> {
    if (playsIn(caller, table)) return true;
    const aliases = await aliasesAmong(this.database.pool, table.players);
    return [...aliases.values()].includes(caller.playerId);
  }

  /** A tournament's staff have authority over its games, and over no others. */
  private async isNamedAmong(
    staff: 'referees' | 'desk || referees',
    { playerId }: Caller,
    { origin }: Table,
  ): Promise<boolean> {
    if (origin?.kind !== 'tournament') return false;
    const sql = `SELECT FROM tournaments WHERE id = $1 AND $2 = ANY(${staff})`;
    return (await this.database.row(sql, [origin.id, playerId])) !== null;
  }
}
