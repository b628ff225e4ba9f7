import type { ExportCheck, ExportTournamentQuery } from '@istaka/contracts';
import { writeTournamentFile } from '@istaka/formats';
import { divisionOf, scoringRulesOf } from '@istaka/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { distinctNames, type Audience } from '../../people/index.js';
import { refuse, type Caller, type Refusable } from '../../platform/index.js';
import {
  TournamentSnapshots,
  audienceAt,
  memoized,
  type TournamentSnapshot,
} from '../tournament-snapshots.js';
import { exportName } from './export-name.js';

type Exported = Refusable<ExportCheck & { text: string; fileName: string }>;

function fileOf(
  found: TournamentSnapshot,
  query: ExportTournamentQuery,
  audience: Audience,
): Exported {
  const { state, name, results, entered } = found;
  if ((query.division ?? 1) > state.divisions.length) return refuse('unknown-division');
  const names = distinctNames(entered, audience);
  const divisions = found.divisions.flatMap((name, at) => {
    const { entrants, rounds } = divisionOf(state, at + 1, results);
    if ((query.division ?? at + 1) !== at + 1 || entrants.length === 0) return [];
    return {
      name,
      entrants: entrants.map((entrant) => ({
        ...entrant,
        name: names.get(Number(entrant.id)) ?? '',
        club: entered.get(Number(entrant.id))?.club ?? undefined,
        rating: Math.round(entrant.rating ?? 0),
      })),
      rounds,
    };
  });
  if (divisions.length === 0)
    return refuse('cannot-export', { reason: 'no-entrants', detail: 'Nobody is checked in' });
  const { startsOn: date, rounds: plan } = state.rules;
  const options = { rules: scoringRulesOf(state.rules), separator: query.separator };
  const file = writeTournamentFile(
    { name, date, divisions, plannedRounds: plan.length },
    query.format,
    options,
  );
  if (!file.ok) return refuse('cannot-export', { reason: file.code, detail: file.message });
  const division = query.division && found.divisions.length > 1 ? divisions[0]?.name : undefined;
  const fileName = exportName({ name, date, division }, query.format);
  return { text: file.text, losses: file.losses, fileName };
}

export class ExportTournament extends Query<Exported> {
  constructor(
    readonly caller: Caller | null,
    readonly id: string,
    readonly query: ExportTournamentQuery,
  ) {
    super();
  }
}

@QueryHandler(ExportTournament)
export class ExportTournamentHandler implements IQueryHandler<ExportTournament> {
  constructor(private readonly snapshots: TournamentSnapshots) {}

  async execute({ caller, id, query }: ExportTournament): Promise<Exported> {
    const found = await this.snapshots.find(id);
    if (!found) return refuse('not-found');
    const audience = audienceAt(found, caller);
    return memoized(found, ['file', query, audience], () => fileOf(found, query, audience));
  }
}
