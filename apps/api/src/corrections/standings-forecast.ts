import type { GameState } from '@istaka/rules';
import { gamesOf, type GameResult } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { resultOf } from '../games/index.js';
import {
  StoredTournaments,
  divisionEffects,
  type DivisionEffects,
  type Situation,
} from '../tournaments/index.js';

function resultIn(gameId: string, game: GameState): GameResult {
  const result = resultOf(gameId, game);
  if (game.voided) return { kind: 'void' };
  return result ? { kind: 'played', ...result } : { kind: 'underway' };
}

@Injectable()
export class StandingsForecast {
  constructor(private readonly stored: StoredTournaments) {}

  /** What follows in its tournament when a game goes from one state to the other. */
  async of(gameId: string, before: GameState, after: GameState): Promise<DivisionEffects> {
    const { origin } = after.setup;
    const state = origin?.kind === 'tournament' ? (await this.stored.find(origin.id))?.state : null;
    const table = state && gamesOf(state).find((game) => game.gameId === gameId);
    if (!table) return { standings: [], playoffQuestions: [] };
    const results = await this.stored.results(state);
    const withGame = (game: GameState): Situation => ({
      state,
      results: new Map(results).set(gameId, resultIn(gameId, game)),
    });
    return divisionEffects(table.division, withGame(before), withGame(after));
  }
}
