import type { Division } from '../division.js';
import { DEFAULT_GIBSON_RULE } from '../pairing/gibson.js';
import type { GibsonRule, PairingOutcome, PairingRequest } from '../pairing/pairing.js';
import { everyoneIn, faultsOf } from '../pairing/seating.js';
import { withoutMatches } from '../playoff/bracket.js';
import { clubsToPart } from './clubs.js';
import {
  refuse,
  type Decision,
  type TournamentContext,
  type TournamentRefusal,
} from './decision.js';
import { draftedRace } from './drafted-race.js';
import type {
  DraftedRound,
  EntrantNumber,
  RoundAddress,
  RoundSystem,
  TournamentRules,
} from './events.js';
import { isPlayoffRound, playoffToDraft, refusalToSeat, wishAround } from './playoff-rounds.js';
import { divisionOf, scoringRulesOf } from './results.js';
import { asSeating, byesFor, wrongSeating, type NumberedSeating } from './seating.js';
import type { TournamentState } from './state.js';

export interface PairingWish extends RoundAddress {
  readonly system?: RoundSystem;
  readonly standingsAfter?: number | 'latest';
  readonly pinned?: Partial<NumberedSeating>;
  /** In a playoff's first round: its players, best first, if not those of the standings. */
  readonly seeds?: readonly EntrantNumber[];
  /** In a playoff: whether the others are paired too, by `system`. Left out, as the rules say. */
  readonly othersPlayOn?: boolean;
}

/** What `pairRound` is to be asked. It may take seconds, so the caller chooses where it runs. */
export interface PairingTask extends Pick<
  DraftedRound,
  'system' | 'standingsAfter' | 'basis' | 'playoff'
> {
  readonly division: Division;
  readonly request: PairingRequest;
}

const BY_STANDINGS: readonly RoundSystem[] = ['swiss', 'king-of-the-hill', 'prize-race'];

function refusalToDraft(state: TournamentState, at: RoundAddress): TournamentRefusal | null {
  const division = state.divisions[at.division - 1];
  if (!division) return refuse('unknown-division');
  const isPlanned = at.round <= state.rules.rounds.length || isPlayoffRound(state.rules, at.round);
  return isPlanned && at.round === division.rounds.length + 1 ? null : refuse('not-next-round');
}

/** Every place in a playoff is worth racing for, though it may bring no prize. */
function raceRuleOf({ gibson, playoff }: TournamentRules): GibsonRule {
  const { threshold, prizes } = gibson ?? DEFAULT_GIBSON_RULE;
  return { threshold, prizes: Math.max(prizes, playoff?.players ?? 0) };
}

/** Changes with the field, the earlier seatings, and each result that the pairing rests on. */
export function basisOf(
  state: TournamentState,
  number: number,
  standingsAfter: number | 'latest',
  context: TournamentContext,
  system: RoundSystem = 'manual',
): string {
  const { results, hash } = context;
  const { entrants, rounds } = divisionOf(state, number, results);
  const { bye, forfeitWin, forfeitLoss, spreadCap, tieBreaks, tableSize } = state.rules;
  const awards = [bye, forfeitWin, forfeitLoss].map(({ wins, spread }) => [wins, spread]);
  const past = rounds.map(({ tables, unplayed }, at) => {
    const counts = standingsAfter === 'latest' || at < standingsAfter;
    const seats = tables.map(({ seats }) => seats.map((seat) => (counts ? seat : seat.player)));
    return [seats, unplayed.map(({ player }) => player)];
  });
  // These add nothing where they do not apply, so a draft that was stored without them stays fresh.
  const clubs = BY_STANDINGS.includes(system) ? clubsToPart(state, number, context) : [];
  const { threshold, prizes } = raceRuleOf(state.rules);
  const race = system === 'prize-race' ? [threshold, prizes, state.rules.rounds.length] : [];
  const basis: unknown[] = [
    entrants,
    past,
    awards,
    spreadCap,
    tieBreaks,
    tableSize,
    ...clubs,
    ...race,
  ];
  if (isPlayoffRound(state.rules, rounds.length + 1)) {
    const next = playoffToDraft({ name: '', entrants, rounds }, state.rules);
    basis.push('ok' in next ? next.code : [next.seeds, next.matches]);
  }
  return hash(JSON.stringify(basis));
}

export function pairingTask(
  state: TournamentState,
  wish: PairingWish,
  context: TournamentContext,
): PairingTask | TournamentRefusal {
  const refusal = refusalToDraft(state, wish);
  if (refusal) return refusal;
  if (!isPlayoffRound(state.rules, wish.round)) {
    return wish.seeds ? refuse('wrong-seeds') : taskFor(state, wish, context);
  }
  const division = divisionOf(state, wish.division, context.results);
  const playoff = playoffToDraft(division, state.rules, wish.seeds);
  if ('ok' in playoff) return playoff;
  const misseated = refusalToSeat(playoff, wish.pinned ?? {});
  if (misseated) return misseated;
  const task = taskFor(state, wishAround(playoff, wish, division, state.rules), context);
  // The others play for no prize, and for as long as the matches happen to last.
  const request = { ...task.request, roundsLeft: undefined, gibson: undefined };
  return { ...task, division: withoutMatches(division), request, playoff };
}

function taskFor(
  state: TournamentState,
  wish: PairingWish,
  context: TournamentContext,
): PairingTask {
  const { rounds: plans, tableSize, gibson } = state.rules;
  const plan = plans[wish.round - 1];
  const system = wish.system ?? plan?.system ?? 'manual';
  const byStandings = BY_STANDINGS.includes(system);
  const standingsAfter = byStandings ? (wish.standingsAfter ?? wish.round - 1) : 0;
  const division = divisionOf(state, wish.division, context.results);
  const earlier = state.divisions[wish.division - 1]?.rounds ?? [];

  const pinned = asSeating(wish.pinned ?? {});
  const placed = new Set(everyoneIn(pinned));
  const others = division.entrants.flatMap(({ id, withdrawn }) =>
    withdrawn || placed.has(id) ? [] : id,
  );
  const request: PairingRequest = {
    // With everyone pinned, a system has nothing left to decide.
    system: system === 'manual' ? 'king-of-the-hill' : system,
    pinned:
      system === 'manual' ? { ...pinned, resting: [...(pinned.resting ?? []), ...others] } : pinned,
    rules: scoringRulesOf(state.rules),
    tableSize,
    standingsAfter,
    roundsLeft: plans.length - wish.round + 1,
    gibson: system === 'prize-race' ? raceRuleOf(state.rules) : (gibson ?? undefined),
    avoidRematches: plan?.avoidRematches,
    clubs: clubsToPart(state, wish.division, context),
    firstRound: earlier.findLastIndex((round) => ![system, 'manual'].includes(round.system)) + 2,
  };
  const basis = basisOf(state, wish.division, standingsAfter, context, system);
  return { division, request, system, standingsAfter, basis };
}

export function draftFrom(
  { system, standingsAfter, basis, playoff }: PairingTask,
  outcome: PairingOutcome,
): DraftedRound | TournamentRefusal {
  if (!outcome.ok) {
    return outcome.code === 'wrong-pinning' ? wrongSeating(outcome.faults) : outcome;
  }
  const { tables, byeReasons, resting, gibsonized, race } = outcome.pairing;
  return {
    system,
    standingsAfter,
    basis,
    tables: tables.map((table) => table.map(Number)),
    byes: byeReasons.map(({ player, reason }) => ({ entrant: Number(player), reason })),
    resting: resting.map(Number),
    gibsonized: gibsonized.map(Number),
    ...(race && { race: draftedRace(race) }),
    ...(playoff && { playoff }),
  };
}

export function keepDraft(state: TournamentState, at: RoundAddress, draft: DraftedRound): Decision {
  const { division, round } = at;
  return refusalToDraft(state, at) ?? [{ type: 'RoundDrafted', data: { division, round, draft } }];
}

export function editDraft(
  state: TournamentState,
  at: RoundAddress,
  seating: NumberedSeating,
  context: TournamentContext,
): Decision {
  const refusal = refusalToDraft(state, at);
  if (refusal) return refusal;
  const division = divisionOf(state, at.division, context.results);
  const faults = faultsOf(division, asSeating(seating));
  if (faults.length > 0) return wrongSeating(faults);
  const was = state.divisions[at.division - 1]?.draft;
  const playoff = isPlayoffRound(state.rules, at.round)
    ? (was?.playoff ?? playoffToDraft(division, state.rules))
    : undefined;
  if (playoff && 'ok' in playoff) return playoff;
  const misseated = playoff && refusalToSeat(playoff, seating);
  if (misseated) return misseated;
  return keepDraft(state, at, {
    system: was?.system ?? 'manual',
    standingsAfter: was?.standingsAfter ?? 0,
    basis: was?.basis ?? basisOf(state, at.division, 0, context),
    tables: seating.tables,
    byes: byesFor(seating.byes, was?.byes ?? []),
    resting: seating.resting,
    gibsonized: was?.gibsonized ?? [],
    ...(was?.race && { race: was.race }),
    ...(playoff && { playoff }),
  });
}

export function discardDraft(state: TournamentState, { division, round }: RoundAddress): Decision {
  const refusal = refusalToDraft(state, { division, round });
  if (refusal) return refusal;
  const hasDraft = Boolean(state.divisions[division - 1]?.draft);
  return hasDraft ? [{ type: 'DraftDiscarded', data: { division, round } }] : [];
}
