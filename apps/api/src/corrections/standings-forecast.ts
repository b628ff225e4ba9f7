import type { StandingMove } from '@istaka/contracts';
import type { GameState } from '@istaka/rules';
import { entryOf, gamesOf, standingsIn, type GameResult, type Standing } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { resultOf } from '../games/index.js';
import { StoredTournaments } from '../tournaments/index.js';

function resultIn(gameId: string, game: GameState): GameResult {
  const result = resultOf(gameId, game);
  if (game.voided) return { kind: 'void' };
  return result ? { kind: 'played', ...result } : { kind: 'underway' };
}

function positionOf({ rank, wins, losses, spread }: Standing): StandingMove['after'] {
  return { rank, wins, losses, spread };
}

@Injectable()
export class StandingsForecast {
  constructor(private readonly stored: StoredTournaments) {}

  /** Whose rank or record moves when a tournament's game goes from one state to the other. */
  async moves(gameId: string, before: GameState, after: GameState): Promise<StandingMove[]> {
    const { origin } = after.setup;
    const state = origin?.kind === 'tournament' ? (await this.stored.find(origin.id))?.state : null;
    const table = state && gamesOf(state).find((game) => game.gameId === gameId);
    if (!table) return [];
    const results = await this.stored.results(state);
    const standingsWith = (game: GameState): Standing[] =>
      standingsIn(state, table.division, results.set(gameId, resultIn(gameId, game)));

    const were = new Map(standingsWith(before).map((each) => [each.player, positionOf(each)]));
    return standingsWith(after).flatMap((standing) => {
      const [was, is] = [were.get(standing.player), positionOf(standing)];
      const entry = entryOf(state, Number(standing.player));
      if (!was || !entry || JSON.stringify(was) === JSON.stringify(is)) return [];
      return { entrant: entry.number, playerId: entry.playerId, before: was, after: is };
    });
  }
}
