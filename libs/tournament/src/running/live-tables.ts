// What can be done with a table while it is played.
import { refuse, type Decision } from './decision.js';
import type { Broadcast, TableAddress } from './events.js';
import type { GameResults } from './results.js';
import { gameAt, playersAt, tableAt, type TournamentState } from './state.js';

/** A table at a real board gets its game when something is first attached to it. */
export function openTable(
  state: TournamentState,
  at: TableAddress,
  results: GameResults,
): Decision {
  const game = gameAt(state, at);
  if (!game) return refuse('unknown-round');
  if (state.rules.mode === 'online' || results.has(game.gameId)) return [];
  const { entrants, ...data } = game;
  return [{ type: 'TableOpened', data }];
}

export function setBroadcast(
  state: TournamentState,
  at: TableAddress,
  broadcast: Broadcast | null,
): Decision {
  if (state.rules.mode === 'online') return refuse('online-round');
  if (!gameAt(state, at)) return refuse('unknown-round');
  if (tableAt(state, at)?.broadcast?.rackDelay === broadcast?.rackDelay) return [];
  const { division, round, table } = at;
  return [{ type: 'BroadcastSet', data: { division, round, table, broadcast } }];
}

/** Those of each division's last round, and any of an earlier round that is not complete. */
export function broadcastTables({ divisions }: TournamentState): TableAddress[] {
  return divisions.flatMap(({ rounds }, division) =>
    rounds.flatMap(({ tables, completed }, round) => {
      if (completed && round < rounds.length - 1) return [];
      const where = { division: division + 1, round: round + 1 };
      return tables.flatMap((table, at) =>
        table.broadcast && playersAt(table).length > 0 ? { ...where, table: at + 1 } : [],
      );
    }),
  );
}
