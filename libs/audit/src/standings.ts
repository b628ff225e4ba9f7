import type { GameLeaf } from '@istaka/record';
import {
  divisionAfterRound,
  entryOf,
  gamesOf,
  scoringRulesOf,
  standingsOf,
  type GameResult,
  type GameResults,
  type TournamentState,
} from '@istaka/tournament';
import { z } from 'zod';
import type { Comparison } from './comparing.js';
import { id } from './leaf-schemas.js';
import { type Ledger } from './ledger.js';
import { differences, problem, type Problem } from './problems.js';
import { readJson, readList, type Site } from './site.js';

const rowSchema = z.object({
  entrant: z.int(),
  playerId: id,
  rank: z.int().nullable(),
  rankAtFinish: z.int().nullable(),
  wins: z.number(),
  losses: z.number(),
  spread: z.number(),
  opponentsWins: z.number(),
  decidedBy: z.string().nullable(),
  disqualified: z.boolean().default(false),
  played: z.object({ games: z.int(), wins: z.number(), spread: z.number() }),
});
type Row = z.infer<typeof rowSchema>;

const standingsSchema = z.object({ players: z.array(rowSchema) });

function resultIn({ voidReason, result }: GameLeaf): GameResult {
  // A game that nobody joined in time leaves its table waiting for the director.
  if (voidReason) return { kind: voidReason === 'lapsed' ? 'underway' : 'void' };
  return result ? { kind: 'played', ...result } : { kind: 'underway' };
}

export function resultsAt(size: number, ledger: Ledger, state: TournamentState): GameResults {
  const results = new Map<string, GameResult>();
  for (const { gameId } of gamesOf(state)) {
    const leaf = ledger.gameAt(size, gameId);
    if (leaf) results.set(gameId, resultIn(leaf));
  }
  return results;
}

function standingsFrom(ledger: Ledger, state: TournamentState, division: number): Row[] {
  const results = resultsAt(Infinity, ledger, state);
  const rounds = state.divisions[division - 1]?.rounds.length ?? 0;
  const part = divisionAfterRound(state, division, rounds, results);
  const finalRanks = new Map(state.finalRanks);
  return standingsOf(part, scoringRulesOf(state.rules)).map((standing) => {
    const { rank, wins, losses, spread, opponentsWins, decidedBy, played } = standing;
    const entrant = Number(standing.player);
    const playerId = ledger.personOf(entryOf(state, entrant)?.playerId ?? '');
    const rankAtFinish = finalRanks.get(entrant) ?? null;
    return {
      entrant,
      playerId,
      rank,
      rankAtFinish,
      wins,
      losses,
      spread,
      opponentsWins,
      decidedBy,
      disqualified: standing.disqualified ?? false,
      played,
    };
  });
}

/** The first row at fault: those below it may only have been pushed along. */
function faultIn(shown: readonly Row[], logged: readonly Row[]): string | null {
  for (const [at, row] of logged.entries()) {
    const theirs = shown[at];
    const changed = theirs ? differences(theirs, row) : 'nobody';
    if (changed) return `row ${String(at + 1)} has ${changed}`;
  }
  return shown.length > logged.length ? 'there are more players than in the log' : null;
}

function judge(
  ledger: Ledger,
  tournament: string,
  division: number,
  shown: Row[] | null,
): Problem[] {
  const state = ledger.tournaments.get(tournament);
  if (!state?.divisions[division - 1]) return [];
  const subject = `${tournament} ${String(division)}`;
  const where = `division ${String(division)} of tournament ${tournament}`;
  let logged: Row[];
  try {
    logged = standingsFrom(ledger, state, division);
  } catch {
    return [problem('bad-leaf', subject, `No standings follow from the leaves of ${where}`)];
  }
  const fault = shown ? faultIn(shown, logged) : 'the site shows nothing';
  return fault
    ? [problem('standing-differs', subject, `In the standings of ${where}, ${fault}`)]
    : [];
}

export function allStandings(site: Site, ledger: Ledger): Comparison[] {
  return [...ledger.tournaments].flatMap(([tournament, { divisions }]) =>
    divisions.map((_, at): Comparison => async () => {
      const path = `tournaments/${tournament}/divisions/${String(at + 1)}/standings?cards=false`;
      const shown = await readJson(site, path, standingsSchema);
      return () => judge(ledger, tournament, at + 1, shown?.players ?? null);
    }),
  );
}

/** Only for tournaments that the log lacks: a director may leave one off the site's list. */
export function listOfTournaments(site: Site, ledger: Ledger): Comparison {
  return async () => {
    const expected = ledger.tournaments.size;
    const shown = await readList(site, 'tournaments', z.object({ id }), { expected });
    return () =>
      shown.flatMap((each) => {
        const message = `The site shows tournament ${each.id}, which the log lacks`;
        return ledger.tournaments.has(each.id) ? [] : problem('standing-differs', each.id, message);
      });
  };
}
