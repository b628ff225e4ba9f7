import { isRefusal } from '@istaka/event-store';
import type { TournamentGame } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { GAME, GameWriter, resultOf, type GameStream } from '../../games/index.js';
import type { Refusal } from '../../platform/index.js';
import { TournamentGames } from '../tournament-games.js';
import type { OpenTournament } from '../tournament-writer.js';

function noteResult({ context }: OpenTournament, { id, state }: GameStream): void {
  const result = resultOf(id, state);
  if (state.voided) context.results.set(id, { kind: 'void' });
  else if (result) context.results.set(id, { kind: 'played', ...result });
}

/** Puts a slip's scores into its table's game, whether the desk typed them or the players sent them. */
@Injectable()
export class SlipResults {
  constructor(
    private readonly games: TournamentGames,
    private readonly writer: GameWriter,
  ) {}

  /** A score sheet may have ended the game a moment ago. Its result then comes before the slip. */
  async catchUp(open: OpenTournament, gameId: string): Promise<Refusal | null> {
    const kind = open.context.results.get(gameId)?.kind;
    const stream =
      kind === 'opened' || kind === 'underway' ? await open.unit.open(GAME, gameId) : null;
    if (!stream) return null;
    const refusal = await this.writer.decide(stream, [{ type: 'settle' }]);
    noteResult(open, stream);
    return refusal;
  }

  async record(
    open: OpenTournament,
    game: TournamentGame,
    scores: readonly number[],
    playedOn?: string,
  ): Promise<Refusal | null> {
    const { unit, tournament, context } = open;
    const { id, state } = tournament;
    const opened = context.results.has(game.gameId) ? await unit.open(GAME, game.gameId) : null;
    const stream =
      opened ??
      (await this.games.create(
        unit,
        id,
        state.rules,
        game,
        await this.games.playersOf(state, game),
      ));
    if (isRefusal(stream)) return stream;
    const refusal = await this.writer.recordResult(stream, scores, playedOn);
    noteResult(open, stream);
    return refusal;
  }
}
