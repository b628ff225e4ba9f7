import type { RulingPreview, StandingMove } from '@istaka/contracts';
import type { GameState } from '@istaka/rules';
import {
  entryOf,
  gamesOf,
  numberedQuestions,
  standingsIn,
  type GameResult,
  type Standing,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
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

type Forecast = Pick<RulingPreview, 'standings' | 'playoffQuestions'>;

@Injectable()
export class StandingsForecast {
  constructor(private readonly stored: StoredTournaments) {}

  /** What follows in its tournament when a game goes from one state to the other. */
  async of(gameId: string, before: GameState, after: GameState): Promise<Forecast> {
    const { origin } = after.setup;
    const state = origin?.kind === 'tournament' ? (await this.stored.find(origin.id))?.state : null;
    const table = state && gamesOf(state).find((game) => game.gameId === gameId);
    if (!table) return { standings: [], playoffQuestions: [] };
    const results = await this.stored.results(state);
    const standingsWith = (game: GameState): Standing[] =>
      standingsIn(state, table.division, results.set(gameId, resultIn(gameId, game)));

    const were = new Map(standingsWith(before).map((each) => [each.player, positionOf(each)]));
    const standings = standingsWith(after).flatMap((standing) => {
      const [was, is] = [were.get(standing.player), positionOf(standing)];
      const entry = entryOf(state, Number(standing.player));
      if (!was || !entry || JSON.stringify(was) === JSON.stringify(is)) return [];
      return { entrant: entry.number, playerId: entry.playerId, before: was, after: is };
    });

    const questionsWith = (game: GameState): Forecast['playoffQuestions'] =>
      numberedQuestions(state, table.division, results.set(gameId, resultIn(gameId, game)));
    const asked = questionsWith(before);
    const playoffQuestions = questionsWith(after).filter(
      (question) => !asked.some((earlier) => isDeepStrictEqual(earlier, question)),
    );
    return { standings, playoffQuestions };
  }
}
