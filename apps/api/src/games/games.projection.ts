import { BOT_PLAYER_ID, type PublicGame } from '@istaka/contracts';
import { defineTable, type RowChange } from '@istaka/event-store';
import { deadlineOf, isLive, statusOf, type GameEvent, type GameState } from '@istaka/rules';
import { BEAT_MS } from './clocks/heartbeat.js';
import { job } from '../platform/jobs/jobs.js';
import { projectGame, type ProjectedGame } from './game-view.js';

interface GameRow
  extends
    ProjectedGame,
    Pick<PublicGame, 'id' | 'version' | 'kind' | 'status' | 'rated' | 'deadline'> {
  has_moves: boolean;
  created_at: string;
  listed_at: string;
  awaiting: string[];
}

export const GAMES = defineTable<GameRow>(
  'games',
  [
    'id',
    'version',
    'kind',
    'status',
    'rated',
    'has_moves',
    'created_at',
    'listed_at',
    'awaiting',
    'deadline',
    'view',
    'racks',
  ],
  ['id'],
);

export const GAME_SEATS = defineTable<{ game_id: string; player_id: string; listed_at: string }>(
  'game_seats',
  ['game_id', 'player_id', 'listed_at'],
);

const DAY_MS = 24 * 60 * 60_000;

/** A later deadline gets its delayed job from the sweeper as it nears, which most never do. */
export const NEAR_DEADLINE_MS = 15_000;
/** A timeout is decided only after a heartbeat has passed the deadline. */
export const DEADLINE_DELAY_MS = 1.25 * BEAT_MS;

/** A history is created all at once, so its games are listed by their day, and then by their row. */
function listingTime({ setup, ending }: GameState, createdAt: string): string {
  if (setup.origin?.kind !== 'import' || !ending) return createdAt;
  return new Date(Date.parse(ending.playedOn) + (ending.recordingNumber % DAY_MS)).toISOString();
}

function awaitedPlayers(state: GameState): string[] {
  const awaited =
    statusOf(state) === 'waiting'
      ? state.seats.filter((seat) => !seat.joined)
      : state.seats.filter((_, seat) => isLive(state) && seat === state.toMove);
  return awaited.map((seat) => seat.playerId);
}

export function projectGames(
  id: string,
  state: GameState,
  events: readonly GameEvent[],
): RowChange[] {
  const { view, racks } = projectGame(id, state);
  const { version, kind, status, rated, deadline, createdAt: created_at } = view;
  const listed_at = listingTime(state, created_at);
  const listing = {
    created_at,
    listed_at,
    has_moves: state.turns > 0,
    awaiting: awaitedPlayers(state),
  };
  const seated = events[0]?.type === 'GameCreated' ? state.setup.players : [];
  return [
    GAMES.row({ id, version, kind, status, rated, deadline, ...listing, view, racks }),
    ...seated.map((player_id) => GAME_SEATS.row({ game_id: id, player_id, listed_at })),
  ];
}

export function gameJobs(gameId: string, state: GameState): RowChange[] {
  const jobs: RowChange[] = [];
  if (statusOf(state) === 'ended') jobs.push(job('settle-game', { gameId }));
  if (awaitedPlayers(state).includes(BOT_PLAYER_ID)) jobs.push(job('play-bot-turn', { gameId }));
  const deadline = deadlineOf(state) ?? Infinity;
  if (deadline - state.timer.since < NEAR_DEADLINE_MS) {
    jobs.push(job('enforce-deadline', { gameId }, new Date(deadline + DEADLINE_DELAY_MS)));
  }
  return jobs;
}
