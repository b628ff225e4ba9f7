import type { GameSetup } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { OFFICIAL_ROLES, REFEREE_ROLES, hasRole, type Caller } from '../accounts/caller.js';

export type Table = Pick<GameSetup, 'players' | 'origin'>;

export function playsIn(caller: Caller | null, { players }: Pick<Table, 'players'>): boolean {
  return caller !== null && players.includes(caller.playerId);
}

/** Who has authority over a game. Nobody has any over a game in which they play. */
@Injectable()
export class Officials {
  /** To rule, stop the clock and read live disputes. */
  mayReferee(caller: Caller | null, table: Table): Promise<boolean> {
    return Promise.resolve(!playsIn(caller, table) && hasRole(caller, REFEREE_ROLES));
  }

  /** To keep its score sheet, open a dispute on it and call it off. */
  mayOfficiate(caller: Caller | null, table: Table): Promise<boolean> {
    return Promise.resolve(!playsIn(caller, table) && hasRole(caller, OFFICIAL_ROLES));
  }
}
