import { defineTable, type RowChange } from '@istaka/event-store';
import type { GameEvent, GameState } from '@istaka/rules';
import { job } from '../../platform/jobs/jobs.js';

/** Where a result stands in the order of rating. */
export interface RatingOrder {
  readonly played_on: string;
  readonly recording_number: number;
}

export interface Result extends RatingOrder {
  readonly game_id: string;
  readonly rated: boolean;
  readonly void: boolean;
  readonly origin_id: string | null;
  readonly players: readonly string[];
  readonly scores: readonly number[];
  readonly places: readonly number[];
  readonly high_score: number;
}

/** The only input to ratings and standings, so a ruling reaches both with no special case. */
export const RESULTS = defineTable<Result>(
  'results',
  [
    'game_id',
    'played_on',
    'recording_number',
    'rated',
    'void',
    'origin_id',
    'players',
    'scores',
    'places',
    'high_score',
  ],
  ['game_id'],
);

/** Each row says that ratings are out of date from that point on. */
export const STALE_RATINGS = defineTable<RatingOrder>('stale_ratings', [
  'played_on',
  'recording_number',
]);

export function resultOf(
  id: string,
  { setup, ending, settlement, voided }: GameState,
): Result | null {
  if (!ending || !settlement) return null;
  return {
    game_id: id,
    played_on: ending.playedOn,
    recording_number: ending.recordingNumber,
    rated: setup.rated && !voided,
    void: voided !== null,
    origin_id: setup.origin?.id ?? null,
    players: setup.players,
    scores: settlement.seats.map((seat) => seat.score),
    places: settlement.seats.map((seat) => seat.place),
    high_score: Math.max(...settlement.seats.map((seat) => seat.score)),
  };
}

function changesResult({ type }: GameEvent): boolean {
  return type === 'GameSettled' || type === 'GameVoided' || type === 'GameReinstated';
}

function isBulkChange({ type, data }: GameEvent): boolean {
  return type === 'GameCreated' || (type === 'GameVoided' && data.reason === 'withdrawn');
}

export function projectResults(
  id: string,
  state: GameState,
  events: readonly GameEvent[],
): RowChange[] {
  const result = events.some(changesResult) && resultOf(id, state);
  return result ? [RESULTS.row(result)] : [];
}

export function ratingJobs(
  { setup, ending, settlement }: GameState,
  events: readonly GameEvent[],
): RowChange[] {
  if (!setup.rated || !ending || !settlement || !events.some(changesResult)) return [];
  // An import asks for ratings once, when all its games are in or out.
  if (setup.origin?.kind === 'import' && events.some(isBulkChange)) return [];
  return [
    STALE_RATINGS.row({ played_on: ending.playedOn, recording_number: ending.recordingNumber }),
    job('rate-games', {}),
  ];
}
