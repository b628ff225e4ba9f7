import { isRefusal, type Unit } from '@istaka/event-store';
import { isCalledOff } from '@istaka/rules';
import {
  gamesOf,
  type TournamentGame,
  type TournamentRules,
  type TournamentState,
} from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { GAME, GameWriter, NewGames, type GameStream } from '../games/index.js';
import type { Refusable, Refusal } from '../platform/index.js';
import { EntrantPlayers } from './entrants/entrant-players.js';
import type { TournamentStream } from './tournament.aggregate.js';

/** Keeps the games' streams in step with the tournament's, within one unit. */
@Injectable()
export class TournamentGames {
  constructor(
    private readonly writer: GameWriter,
    private readonly newGames: NewGames,
    private readonly people: EntrantPlayers,
  ) {}

  /** Voids the games that were replaced, and creates the online games that are new. */
  async update(
    unit: Unit,
    before: TournamentState,
    tournament: TournamentStream,
  ): Promise<Refusal | null> {
    const replaced = new Set(gamesOf(before).map(({ gameId }) => gameId));
    const added = gamesOf(tournament.state).filter(({ gameId }) => !replaced.delete(gameId));
    for (const gameId of replaced) {
      const game = await unit.open(GAME, gameId);
      if (!game || isCalledOff(game.state)) continue;
      const refusal = await this.writer.decide(game, [{ type: 'call-off', reason: 'withdrawn' }]);
      if (refusal) return refusal;
    }
    if (tournament.state.rules.mode === 'board') return null;
    for (const game of added) {
      const players = await this.playersOf(tournament.state, game);
      const created = await this.create(unit, tournament.id, tournament.state.rules, game, players);
      if (isRefusal(created)) return created;
    }
    return null;
  }

  async playersOf(state: TournamentState, game: TournamentGame): Promise<string[]> {
    const ids = game.entrants.flatMap(
      (entrant) => state.entrants.find(({ number }) => number === entrant)?.playerId ?? [],
    );
    const people = await this.people.withIds(ids);
    const today = ids.map((id) => people.get(id)?.playerId ?? id);
    // No id takes two seats, so two who were merged after their pairing keep their own.
    return new Set(today).size === today.length ? today : ids;
  }

  /** A game at a real board gets its stream with its slip, or sooner if it `isUnderway`. */
  create(
    unit: Unit,
    tournamentId: string,
    { mode, rated, lexicon, game }: TournamentRules,
    { gameId, round }: Pick<TournamentGame, 'gameId' | 'round'>,
    players: readonly string[],
    isUnderway = false,
  ): Promise<Refusable<GameStream>> {
    return this.newGames.create(unit, {
      id: gameId,
      kind: mode === 'online' ? 'online' : 'score-only',
      players,
      isUnderway,
      rated,
      rules: { ...game, starter: players[0] ?? 'draw' },
      lexicon,
      origin: { kind: 'tournament', id: tournamentId, round },
    });
  }
}
