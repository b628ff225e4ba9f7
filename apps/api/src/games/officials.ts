import type { GameSetup } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { StaffLookup, aliasesAmong, isStaff, type Duty } from '../people/index.js';
import { Database, type Caller } from '../platform/index.js';

export type GameParties = Pick<GameSetup, 'players' | 'origin'>;

export function playsIn(caller: Caller | null, { players }: Pick<GameParties, 'players'>): boolean {
  return caller !== null && players.includes(caller.playerId);
}

/** Who has authority over a game: its staff, except those who play in it. */
@Injectable()
export class Officials {
  constructor(
    private readonly database: Database,
    private readonly staff: StaffLookup,
  ) {}

  /** To rule, stop the clock and read live disputes. */
  mayReferee(caller: Caller | null, game: GameParties): Promise<boolean> {
    return this.may(caller, 'referee', game);
  }

  /** To keep its score sheet, amend its slip, open a dispute on it and call it off. */
  mayOfficiate(caller: Caller | null, game: GameParties): Promise<boolean> {
    const hasOwner = game.origin?.kind === 'tournament' || game.origin?.kind === 'import';
    return this.may(caller, hasOwner ? 'officiate-tournament-or-import' : 'officiate', game);
  }

  private async may(caller: Caller | null, duty: Duty, game: GameParties): Promise<boolean> {
    if (!caller || playsIn(caller, game)) return false;
    const hasDuty =
      game.origin?.kind === 'tournament'
        ? await this.staff.isStaffAt(caller, duty, game.origin.id)
        : isStaff(caller, duty);
    if (!hasDuty) return false;
    // They may also have played as a player who was since linked to their account.
    const aliases = await aliasesAmong(this.database.manager, game.players);
    return ![...aliases.values()].includes(caller.playerId);
  }
}
