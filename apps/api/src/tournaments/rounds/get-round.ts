import type { RoundTable, TournamentRound } from '@istaka/contracts';
import { isRefusal } from '@istaka/event-store';
import {
  figuresAt,
  missingTables,
  owesResult,
  playersAt,
  roundAt,
  sentFor,
  type GameResults,
  type PairedTable,
  type RoundAddress,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isStaff } from '../../people/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import { playoffRoundView } from '../playoff/playoff-views.js';
import { scoreLines } from '../score-lines.js';
import { staffOf } from '../staff.js';
import { TournamentSnapshots, memoized, type TournamentSnapshot } from '../tournament-snapshots.js';

function statusOf(table: PairedTable, results: GameResults): RoundTable['status'] {
  if (playersAt(table).length === 0) return 'forfeited';
  const kind = results.get(table.gameId)?.kind;
  return kind === 'played' || kind === 'void' ? kind : 'awaited';
}

function viewOf(
  table: PairedTable,
  { state, results }: TournamentSnapshot,
  keepDesk: boolean,
): Omit<RoundTable, 'number'> {
  const playing = playersAt(table);
  const figures = figuresAt(table, results);
  const rivals = keepDesk ? state.rivalSlips : [];
  const sent = keepDesk && owesResult(table, results) ? sentFor(state, table.gameId) : [];
  const hasGame = state.rules.mode === 'online' ? playing.length > 0 : results.has(table.gameId);
  return {
    gameId: hasGame ? table.gameId : null,
    status: statusOf(table, results),
    seats: table.entrants.map((entrant) => ({
      entrant,
      score: figures?.scores[playing.indexOf(entrant)] ?? null,
      place: figures?.places[playing.indexOf(entrant)] ?? null,
      forfeited: table.forfeits.includes(entrant),
    })),
    starterUnknown: table.starterUnknown ?? false,
    rivalSlips: rivals
      .filter(({ gameId }) => gameId === table.gameId)
      .map(({ by, time, scores }) => ({ by, time, scores: scoreLines(playing, scores) })),
    sentResults: sent.map(({ entrant, time, scores }) => {
      return { entrant, time, scores: scoreLines(playing, scores) };
    }),
    broadcast: table.broadcast ?? null,
  };
}

function roundIn(
  snapshot: TournamentSnapshot,
  at: RoundAddress,
  keepDesk: boolean,
): Refusable<TournamentRound> {
  const { state, results } = snapshot;
  const round = roundAt(state, at);
  if (!round) return refuse('not-found');
  const { system, resting, gibsonized, publishedAt } = round;
  return {
    ...{ ...at, system, resting, gibsonized, publishedAt },
    playoff: playoffRoundView(round.playoff),
    byes: round.byes.map(({ entrant, reason }) => ({ entrant, reason })),
    tables: round.tables
      .map((table, index) => ({ number: index + 1, ...viewOf(table, snapshot, keepDesk) }))
      .filter(({ seats }) => seats.length > 0),
    missingTables: missingTables(state, at, results),
  };
}

export class GetRound extends Query<Refusable<TournamentRound>> {
  constructor(
    readonly caller: Caller | null,
    readonly id: string,
    readonly at: RoundAddress,
    /** Leaves out the tables of all others. */
    readonly entrant?: number,
  ) {
    super();
  }
}

@QueryHandler(GetRound)
export class GetRoundHandler implements IQueryHandler<GetRound> {
  constructor(private readonly snapshots: TournamentSnapshots) {}

  async execute({ caller, id, at, entrant }: GetRound): Promise<Refusable<TournamentRound>> {
    const snapshot = await this.snapshots.find(id);
    if (!snapshot) return refuse('not-found');
    const keepDesk = isStaff(caller, 'keep-desk', staffOf(snapshot.state));
    const key = ['round', at, keepDesk];
    const round = memoized(snapshot, key, () => roundIn(snapshot, at, keepDesk));
    if (isRefusal(round) || entrant === undefined) return round;
    const isOwn = ({ seats }: RoundTable): boolean =>
      seats.some((seat) => seat.entrant === entrant);
    return { ...round, tables: round.tables.filter(isOwn) };
  }
}
