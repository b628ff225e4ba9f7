import {
  refuse,
  type Decision,
  type TournamentContext,
  type TournamentRefusal,
} from './decision.js';
import { changeEntrants, refusalOfDisqualified } from './entering.js';
import type { EntrantNumber, PairedTable, RoundAddress, TableAddress } from './events.js';
import { refusalToSeat } from './playoff-rounds.js';
import { hasPlay, sameNumbers, type GameResults } from './results.js';
import { byesFor, type NumberedSeating } from './seating.js';
import { entryOf, roundAt, seatedIn, tableAt, type TournamentState } from './state.js';

interface Discarding {
  readonly discardResults?: boolean;
  /** Whoever asks, if they play in the tournament too. */
  readonly asker?: EntrantNumber | null;
}

export interface Reseating extends RoundAddress, NumberedSeating, Discarding {}

export interface Forfeiture extends TableAddress, Discarding {
  readonly entrants: readonly EntrantNumber[];
}

/** Play is thrown away only on purpose, and never by somebody who took part in it. */
function refusalToReplace(
  tables: readonly (PairedTable & { table: number })[],
  { round, discardResults, asker }: RoundAddress & Discarding,
  results: GameResults,
): TournamentRefusal | null {
  const played = tables.filter((table) => hasPlay(table, results));
  if (played.length > 0 && !discardResults) {
    return refuse('result-exists', { round, tables: played.map(({ table }) => table) });
  }
  const own = played.find(({ entrants }) => asker && entrants.includes(asker));
  return own ? refuse('own-result', { round, tables: [own.table] }) : null;
}

/** Seats some entrants anew in a published round. Every table that it does not touch stays. */
export function reseat(
  state: TournamentState,
  wanted: Reseating,
  { results, newGameId }: TournamentContext,
): Decision {
  const { division, round } = wanted;
  const current = roundAt(state, wanted);
  if (!current) return refuse('unknown-round');
  const listed = [...wanted.tables.flat(), ...wanted.byes, ...wanted.resting];
  const strangers = listed.filter((entrant) => entryOf(state, entrant)?.division !== division);
  if (strangers.length > 0) return refuse('unknown-entrant', { entrants: strangers });
  const twice = listed.filter((entrant, at) => listed.indexOf(entrant) < at);
  if (twice.length > 0) return refuse('wrong-seating', { reason: 'seated-twice', entrants: twice });
  const misseated = current.playoff && refusalToSeat(current.playoff, wanted);
  if (misseated) return misseated;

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
  const refusal =
    refusalOfDisqualified(state, [...fresh.flat(), ...wanted.byes]) ??
    refusalToReplace(broken, wanted, results);
  if (refusal) return refusal;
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
  const checkedIn = checkInNewcomers(state, wanted, [...fresh.flat(), ...wanted.byes]);
  if ('ok' in checkedIn) return checkedIn;
  return [
    ...checkedIn,
    { type: 'RoundReseated', data: { division, round, tables, byes, resting } },
  ];
}

/** Whoever is seated has come. Mending a round that is past brings back nobody who has left since. */
function checkInNewcomers(
  state: TournamentState,
  at: RoundAddress,
  seated: readonly EntrantNumber[],
): Decision {
  const current = roundAt(state, at);
  const isLatest = !roundAt(state, { ...at, round: at.round + 1 });
  const isBack = (entrant: EntrantNumber): boolean =>
    isLatest && current !== undefined && !seatedIn(current).includes(entrant);
  const entrants = seated.filter(
    (each) => entryOf(state, each)?.status === 'registered' || isBack(each),
  );
  return changeEntrants(state, { entrants, status: 'checked-in' });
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
  return reseat(state, seating, context);
}

/** Whoever is left plays another game than the one that was paired, so it gets another id. */
export function setForfeits(
  state: TournamentState,
  wanted: Forfeiture,
  { results, newGameId }: TournamentContext,
): Decision {
  const { division, round, table, entrants } = wanted;
  const current = tableAt(state, wanted);
  if (!current) return refuse('unknown-round');
  const strangers = entrants.filter((entrant) => !current.entrants.includes(entrant));
  if (strangers.length > 0) return refuse('unknown-entrant', { entrants: strangers });
  const forfeits = current.entrants.filter((entrant) => entrants.includes(entrant));
  if (sameNumbers(forfeits, current.forfeits)) return [];
  const playing = current.entrants.filter((entrant) => !forfeits.includes(entrant));
  const refusal =
    refusalOfDisqualified(state, playing.length > 1 ? playing : []) ??
    refusalToReplace([{ ...current, table }], wanted, results);
  if (refusal) return refusal;
  return [{ type: 'ForfeitsSet', data: { division, round, table, forfeits, gameId: newGameId() } }];
}
