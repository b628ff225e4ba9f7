import { revised } from '../playoff/playoff.js';
import type { RoundAddress, StampedTournamentEvent } from './events.js';
import {
  entryOf,
  roundAt,
  sanctionOf,
  type Sanction,
  type DivisionState,
  type PublishedRound,
  type TournamentState,
} from './state.js';

export function evolveTournament(
  state: TournamentState | null,
  event: StampedTournamentEvent,
): TournamentState {
  const { version } = event;
  if (event.type === 'TournamentCreated') {
    const { director, rules, divisions } = event.data;
    return {
      version,
      createdAt: event.time,
      director,
      staff: { assistants: [], referees: [] },
      rules,
      entrants: [],
      lastNumber: 0,
      divisions: resized([], divisions),
      rivalSlips: [],
      finalRanks: null,
      cancelled: false,
    };
  }
  if (!state) throw new Error(`${event.type} came before the tournament was created`);
  return { ...state, ...changeOf(state, event), version };
}

type Change = Partial<TournamentState>;

function changeOf(
  state: TournamentState,
  {
    type,
    data,
    version,
    time,
    actor,
  }: Exclude<StampedTournamentEvent, { type: 'TournamentCreated' }>,
): Change {
  switch (type) {
    case 'RulesChanged':
      return { rules: data.rules, divisions: resized(state.divisions, data.divisions) };
    case 'StaffNamed':
      return { staff: data };
    case 'EntrantsAdded':
      return {
        entrants: [...state.entrants, ...data.entrants],
        lastNumber: data.entrants.at(-1)?.number ?? state.lastNumber,
        divisions: resized(state.divisions, data.divisions),
      };
    case 'EntrantsChanged': {
      const changed = new Map(data.entrants.map((entry) => [entry.number, entry]));
      return { entrants: state.entrants.map((entry) => changed.get(entry.number) ?? entry) };
    }
    case 'EntrantRemoved':
      return { entrants: state.entrants.filter(({ number }) => number !== data.entrant) };
    case 'EntrantDisqualified':
      return withSanction(state, { ...data, by: actor, time });
    case 'DisqualificationUndone':
      return withSanction(state, { ...data, terms: null, by: actor, time });
    case 'RoundDrafted':
      return inDivision(state, data, ({ rounds }) => ({
        rounds,
        draft: { ...data.draft, version },
      }));
    case 'DraftDiscarded':
      return inDivision(state, data, ({ rounds }) => ({ rounds, draft: null }));
    case 'RoundPublished':
      return inDivision(state, data, ({ rounds }) => ({
        rounds: [...rounds, { ...data.pairing, publishedAt: time, completed: false }],
        draft: null,
      }));
    case 'RoundUnpublished':
      return inDivision(state, data, ({ rounds }) => ({
        rounds: rounds.slice(0, -1),
        draft: null,
      }));
    case 'RoundReseated':
      return inRound(state, data, (round) => {
        const tables = [...round.tables];
        for (const { table, ...seated } of data.tables) tables[table - 1] = seated;
        return { tables, byes: data.byes, resting: data.resting, completed: false };
      });
    case 'ForfeitsSet':
      return inRound(state, data, ({ tables }) => ({
        tables: tables.map((table, at) =>
          at + 1 === data.table
            ? { ...table, forfeits: data.forfeits, gameId: data.gameId }
            : table,
        ),
        completed: false,
      }));
    case 'BroadcastSet':
      return inRound(state, data, ({ tables }) => ({
        tables: tables.map((table, at) =>
          at + 1 === data.table ? { ...table, broadcast: data.broadcast } : table,
        ),
      }));
    case 'ResultSent': {
      const sent = { gameId: data.gameId, entrant: data.entrant, scores: data.scores, time };
      return { sentResults: [...(state.sentResults ?? []), sent] };
    }
    case 'TableOpened':
    case 'SlipAccepted':
      // It takes a version, so that a slip and a reseating of its table cannot both win.
      return {};
    case 'RivalSlipEntered': {
      const slip = { gameId: data.gameId, scores: data.scores, by: actor, time };
      return { rivalSlips: [...state.rivalSlips, slip] };
    }
    case 'RivalSlipsCleared':
      return { rivalSlips: state.rivalSlips.filter(({ gameId }) => gameId !== data.gameId) };
    case 'RoundCompleted':
      return { ...inRound(state, data, () => ({ completed: true })), ...withoutSent(state, data) };
    case 'PlayoffReviewed':
      return inDivision(state, data, ({ rounds, draft }) => ({
        rounds: revised(rounds, data.revision),
        // A draft carries the draw as it was, and would bring it back.
        draft:
          data.decision === 'keep' && draft ? (revised([draft], data.revision)[0] ?? null) : null,
      }));
    case 'TournamentFinished':
      return { finalRanks: data.ranks };
    case 'TournamentCancelled':
      return { cancelled: true };
    case 'TournamentReopened':
      return { finalRanks: null, cancelled: false };
  }
}

/** Whoever is disqualified is withdrawn too, which is all that pairing needs to know. */
function withSanction(state: TournamentState, sanction: Omit<Sanction, 'statusBefore'>): Change {
  const { entrant, terms } = sanction;
  const last = sanctionOf(state, entrant);
  const current = entryOf(state, entrant)?.status ?? 'withdrawn';
  const statusBefore = last?.terms ? last.statusBefore : current;
  const status = terms ? 'withdrawn' : statusBefore;
  return {
    sanctions: [...(state.sanctions ?? []), { ...sanction, statusBefore }],
    entrants: state.entrants.map((entry) =>
      entry.number === entrant ? { ...entry, status } : entry,
    ),
  };
}

function withoutSent(state: TournamentState, at: RoundAddress): Change {
  const games = new Set(roundAt(state, at)?.tables.map(({ gameId }) => gameId));
  const sentResults = state.sentResults?.filter(({ gameId }) => !games.has(gameId));
  return sentResults ? { sentResults } : {};
}

function resized(divisions: readonly DivisionState[], length: number): DivisionState[] {
  return Array.from({ length }, (_, at) => divisions[at] ?? { rounds: [], draft: null });
}

function inDivision(
  { divisions }: TournamentState,
  { division }: Pick<RoundAddress, 'division'>,
  change: (division: DivisionState) => DivisionState,
): Change {
  return { divisions: divisions.map((each, at) => (at + 1 === division ? change(each) : each)) };
}

function inRound(
  state: TournamentState,
  address: RoundAddress,
  change: (round: PublishedRound) => Partial<PublishedRound>,
): Change {
  return inDivision(state, address, ({ rounds, draft }) => ({
    rounds: rounds.map((each, at) =>
      at + 1 === address.round ? { ...each, ...change(each) } : each,
    ),
    draft,
  }));
}
