import { refuse, type Decision, type TournamentContext } from './decision.js';
import { changeEntrants } from './entering.js';
import type { EntrantNumber, RoundAddress, TableAddress } from './events.js';
import { hasPlay, sameNumbers } from './results.js';
import { byesFor, type NumberedSeating } from './seating.js';
import { entryOf, roundAt, seatedIn, tableAt, type TournamentState } from './state.js';

export interface Reseating extends RoundAddress, NumberedSeating {
  readonly discardResults?: boolean;
}

export interface Forfeiture extends TableAddress {
  readonly entrants: readonly EntrantNumber[];
  readonly discardResults?: boolean;
}

/** Seats some entrants anew in a published round. Every table that it does not touch stays. */
export function reseat(
  state: TournamentState,
  { division, round, discardResults, ...wanted }: Reseating,
  { results, newGameId }: TournamentContext,
): Decision {
  const current = roundAt(state, { division, round });
  if (!current) return refuse('unknown-round');
  const listed = [...wanted.tables.flat(), ...wanted.byes, ...wanted.resting];
  const strangers = listed.filter((entrant) => entryOf(state, entrant)?.division !== division);
  if (strangers.length > 0) return refuse('unknown-entrant', { entrants: strangers });
  const twice = listed.filter((entrant, at) => listed.indexOf(entrant) < at);
  if (twice.length > 0) return refuse('wrong-seating', { reason: 'seated-twice', entrants: twice });

  // A table that is asked for as it stands keeps its game, unless that is void and is to be replayed.
  const standing = current.tables.filter(({ gameId }) => results.get(gameId)?.kind !== 'void');
  const fresh = wanted.tables.filter(
    (table) => !standing.some(({ entrants }) => sameNumbers(entrants, table)),
  );
  const moved = new Set([...fresh.flat(), ...wanted.byes, ...wanted.resting]);
  const broken = current.tables
    .map((table, at) => ({ ...table, table: at + 1 }))
    .filter(({ entrants }) => entrants.some((entrant) => moved.has(entrant)));
  const stranded = broken.flatMap(({ entrants }) => entrants.filter((each) => !moved.has(each)));
  if (stranded.length > 0)
    return refuse('wrong-seating', { reason: 'not-seated', entrants: stranded });
  const played = broken.filter((table) => hasPlay(table, results)).map(({ table }) => table);
  if (played.length > 0 && !discardResults)
    return refuse('result-exists', { round, tables: played });
  if (moved.size === 0) return [];

  const tables = Array.from({ length: Math.max(fresh.length, broken.length) }, (_, at) => ({
    table: broken[at]?.table ?? current.tables.length + at - broken.length + 1,
    gameId: newGameId(),
    entrants: fresh[at] ?? [],
    forfeits: [],
  }));
  const byes = [
    ...current.byes.filter(({ entrant }) => !moved.has(entrant)),
    ...byesFor(wanted.byes, current.byes),
  ];
  const resting = [...current.resting.filter((entrant) => !moved.has(entrant)), ...wanted.resting];
  return [{ type: 'RoundReseated', data: { division, round, tables, byes, resting } }];
}

/** The holder of the bye was there on time, so they start. */
export function seatAgainstBye(
  state: TournamentState,
  at: RoundAddress,
  entrant: EntrantNumber,
  context: TournamentContext,
): Decision {
  const current = roundAt(state, at);
  if (!current) return refuse('unknown-round');
  if (seatedIn(current).includes(entrant)) return refuse('entrant-paired', { entrants: [entrant] });
  const [bye] = current.byes;
  if (!bye) return refuse('no-bye');
  const { division, round } = at;
  const seating = { division, round, tables: [[bye.entrant, entrant]], byes: [], resting: [] };
  const seated = reseat(state, seating, context);
  const checkedIn = changeEntrants(state, { entrants: [entrant], status: 'checked-in' });
  if ('ok' in seated) return seated;
  return 'ok' in checkedIn ? checkedIn : [...checkedIn, ...seated];
}

/** Whoever is left plays another game than the one that was paired, so it gets another id. */
export function setForfeits(
  state: TournamentState,
  { division, round, table, entrants, discardResults }: Forfeiture,
  { results, newGameId }: TournamentContext,
): Decision {
  const current = tableAt(state, { division, round, table });
  if (!current) return refuse('unknown-round');
  const strangers = entrants.filter((entrant) => !current.entrants.includes(entrant));
  if (strangers.length > 0) return refuse('unknown-entrant', { entrants: strangers });
  const forfeits = current.entrants.filter((entrant) => entrants.includes(entrant));
  if (sameNumbers(forfeits, current.forfeits)) return [];
  if (hasPlay(current, results) && !discardResults) {
    return refuse('result-exists', { round, tables: [table] });
  }
  return [{ type: 'ForfeitsSet', data: { division, round, table, forfeits, gameId: newGameId() } }];
}
