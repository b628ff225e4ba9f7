import type { DuplicateEntrant, Tournament, TournamentEntrant } from '@istaka/contracts';
import { findDuplicates } from '@istaka/formats';
import {
  broadcastTables,
  disagreements,
  disqualificationOf,
  firstTableOf,
  missingTables,
  tournamentStatus,
} from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Officials } from '../games/index.js';
import { Lexicons } from '../lexicons/index.js';
import { isStaff, nameFor, type Audience } from '../people/index.js';
import { refuse, type Caller, type Refusable } from '../platform/index.js';
import { entrantNumberOf } from './entrants/entrant-players.js';
import { takesRegistrations } from './entrants/register-self.js';
import { bracketView } from './playoff/playoff-views.js';
import { staffOf } from './staff.js';
import {
  TournamentSnapshots,
  audienceAt,
  memoized,
  type TournamentSnapshot,
} from './tournament-snapshots.js';

function duplicatesAmong(entrants: readonly TournamentEntrant[]): DuplicateEntrant[] {
  const named = entrants.map((entrant) => ({ ...entrant, licence: entrant.licence ?? undefined }));
  // One person with a withdrawn entry beside their other one leaves nothing to decide.
  const open = findDuplicates(named).filter(
    ({ entrant, earlier }) =>
      entrant.playerId !== earlier.playerId ||
      ![entrant.status, earlier.status].includes('withdrawn'),
  );
  return open.map(({ code, entrant, earlier }) => ({
    code: entrant.playerId === earlier.playerId ? 'same-player' : code,
    entrant: entrant.number,
    earlier: earlier.number,
  }));
}

/** What is the same for all at the desk, for all other officials, or for the public. */
function viewOf(
  snapshot: TournamentSnapshot,
  keepDesk: boolean,
  audience: Audience,
): Omit<Tournament, 'me' | 'may' | 'openDisputes' | 'approximateLexicon'> {
  const { id, state, name, venue, unlisted, results, entered, staffNames } = snapshot;
  const { version, createdAt, director, staff, rules: settings } = state;
  const contested = new Set(keepDesk ? state.rivalSlips.map(({ gameId }) => gameId) : []);
  const entrants = state.entrants.flatMap(({ number, rating, division, status }) => {
    const person = entered.get(number);
    if (!person) return [];
    const { playerId, number: playerNumber, club, hasAccount } = person;
    const name = nameFor(person, audience);
    const licence = keepDesk ? person.licence : null;
    return {
      number,
      playerId,
      playerNumber,
      name,
      maskedName: name === person.displayName ? null : person.displayName,
      club,
      licence,
      hasAccount,
      rating,
      division,
      status,
      disqualification: disqualificationOf(state, number),
    };
  });
  return {
    ...{ id, version, createdAt, name, venue, unlisted, settings, director, staff, entrants },
    status: tournamentStatus(state),
    names: staffNames,
    divisions: state.divisions.map(({ rounds, draft }, at) => ({
      number: at + 1,
      name: snapshot.divisions[at] ?? '',
      firstTable: firstTableOf(state, at + 1),
      rounds: rounds.map(({ tables }, round) => ({
        number: round + 1,
        missingTables: missingTables(state, { division: at + 1, round: round + 1 }, results),
        contestedTables: tables.flatMap(({ gameId }, table) =>
          contested.has(gameId) ? table + 1 : [],
        ),
      })),
      hasDraft: draft !== null,
      playoff: bracketView(state, at + 1, results),
    })),
    duplicates: keepDesk ? duplicatesAmong(entrants) : [],
    disagreements: keepDesk ? disagreements(state, results) : [],
    broadcasts: broadcastTables(state),
  };
}

export class GetTournament extends Query<Refusable<Tournament>> {
  constructor(
    readonly caller: Caller | null,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(
    private readonly snapshots: TournamentSnapshots,
    private readonly lexicons: Lexicons,
    private readonly officials: Officials,
  ) {}

  async execute({ caller, id }: GetTournament): Promise<Refusable<Tournament>> {
    const snapshot = await this.snapshots.find(id);
    if (!snapshot) return refuse('not-found');
    const { state, entered } = snapshot;
    const me = caller && entrantNumberOf(entered, caller.playerId);
    const keepDesk = isStaff(caller, 'keep-desk', staffOf(state));
    const may = {
      direct: isStaff(caller, 'direct', staffOf(state)),
      keepDesk,
      register: caller !== null && me === null && takesRegistrations(state),
      lookUpWords: me !== null || isStaff(caller, 'work-at-tournament', staffOf(state)),
    };
    const approximateLexicon = await this.lexicons.isApproximate(state.rules.lexicon);
    const audience = audienceAt(snapshot, caller);
    const view = memoized(snapshot, ['tournament', keepDesk, audience], () =>
      viewOf(snapshot, keepDesk, audience),
    );
    const openDisputes = await this.disputesShownTo(caller, snapshot);
    return memoized(snapshot, ['own tournament', me, may, audience, openDisputes], () => ({
      ...view,
      openDisputes,
      approximateLexicon,
      me,
      may,
    }));
  }

  private async disputesShownTo(
    caller: Caller | null,
    { id, state, openDisputes }: TournamentSnapshot,
  ): Promise<string[]> {
    const referees = isStaff(caller, 'referee', staffOf(state));
    const origin = { kind: 'tournament', id, round: null } as const;
    const shown: string[] = [];
    for (const { id: disputeId, players, isPrivate } of openDisputes) {
      const mayRule = (): Promise<boolean> =>
        this.officials.mayReferee(caller, { players, origin });
      if (!isPrivate || (referees && (await mayRule()))) shown.push(disputeId);
    }
    return shown;
  }
}
