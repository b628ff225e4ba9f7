// A code is `round-entrant-proof`. The proof ties the entrant to one game, and a table that is paired
// again gets another game. So no code is stored, and none has to be revoked.
import {
  entryOf,
  gameAt,
  roundAt,
  type EntrantNumber,
  type TournamentGame,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { timingSafeEqual } from 'node:crypto';
import {
  Database,
  InstallationValue,
  nodeCryptography,
  randomHex,
  takeLock,
} from '../../platform/index.js';

/** It is in every backup, so slips that were printed go on working on another laptop. */
const SECRET = new InstallationValue<string>('slip-code-secret');
const CODE = /^([1-9]\d{0,3})-([1-9]\d{0,5})-[\da-f]{24}$/;

interface Seat {
  readonly game: TournamentGame;
  readonly entrant: EntrantNumber;
}

function codeOf(secret: string, { game, entrant }: Seat): string {
  const proof = nodeCryptography.hmacSha256(secret, `${game.gameId} ${String(entrant)}`);
  return [game.round, entrant, proof.slice(0, 24)].join('-');
}

function seatIn(state: TournamentState, round: number, entrant: EntrantNumber): Seat | null {
  const at = { division: entryOf(state, entrant)?.division ?? 0, round };
  const index = roundAt(state, at)?.tables.findIndex(({ entrants }) => entrants.includes(entrant));
  const game = gameAt(state, { ...at, table: (index ?? -1) + 1 });
  return game?.entrants.includes(entrant) ? { game, entrant } : null;
}

/** The codes on result slips. Each player has their own, so nobody confirms what they sent. */
@Injectable()
export class SlipCodeKeeper {
  constructor(private readonly database: Database) {}

  async maker(): Promise<(seat: Seat) => string> {
    const secret = (await SECRET.read(this.database.manager)) ?? (await this.firstSecret());
    return (seat) => codeOf(secret, seat);
  }

  async seatOf(state: TournamentState, code: string): Promise<Seat | null> {
    const [, round, entrant] = CODE.exec(code) ?? [];
    const seat = round ? seatIn(state, Number(round), Number(entrant)) : null;
    const secret = seat && (await SECRET.read(this.database.manager));
    if (!secret) return null;
    return timingSafeEqual(Buffer.from(code), Buffer.from(codeOf(secret, seat))) ? seat : null;
  }

  private firstSecret(): Promise<string> {
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'slip-codes');
      const secret = (await SECRET.read(manager)) ?? randomHex();
      await SECRET.write(manager, secret);
      return secret;
    });
  }
}
