import type { Division } from '../division.js';
import { nextPlayoffRound } from '../playoff/next-round.js';
import { matchAmong, playoffWithIds, type PlayoffRound } from '../playoff/playoff.js';
import { refuse, type TournamentRefusal } from './decision.js';
import type { PairingWish } from './drafting.js';
import type { EntrantNumber, TournamentRules } from './events.js';
import { scoringRulesOf } from './results.js';
import type { NumberedSeating } from './seating.js';

type NumberedPlayoff = PlayoffRound<EntrantNumber>;

export function isPlayoffRound({ playoff, rounds }: TournamentRules, round: number): boolean {
  return Boolean(playoff) && round > rounds.length;
}

export function playoffToDraft(
  division: Division,
  rules: TournamentRules,
  seeds?: readonly EntrantNumber[],
): NumberedPlayoff | TournamentRefusal {
  const next = nextPlayoffRound(division, scoringRulesOf(rules), seeds?.map(String));
  return 'code' in next ? { ok: false, ...next } : playoffWithIds(next, Number);
}

/** A match may wait a round, but its players sit with nobody else and get no bye. */
export function refusalToSeat(
  playoff: NumberedPlayoff,
  { tables = [], byes = [] }: Partial<NumberedSeating>,
): TournamentRefusal | null {
  const elsewhere = [...tables.filter((table) => !matchAmong(playoff, table)).flat(), ...byes];
  const entrants = elsewhere.filter((entrant) =>
    playoff.matches.some(({ players }) => players.includes(entrant)),
  );
  return entrants.length > 0 ? refuse('wrong-seating', { reason: 'in-playoff', entrants }) : null;
}

/** A playoff round as any other round is asked for: its matches pinned to the first tables. */
export function wishAround(
  playoff: NumberedPlayoff,
  wish: PairingWish,
  { entrants }: Division,
  rules: TournamentRules,
): PairingWish {
  const { tables = [], byes = [], resting = [] } = wish.pinned ?? {};
  const byHand = new Set([...tables.flat(), ...byes, ...resting]);
  const matches = playoff.matches
    .map(({ players }) => players)
    .filter((players) => !players.some((entrant) => byHand.has(entrant)));
  const placed = new Set([...byHand, ...matches.flat()]);
  const free = entrants.flatMap(({ id, withdrawn }) =>
    withdrawn || placed.has(Number(id)) ? [] : Number(id),
  );
  const idle = free.filter((entrant) => playoff.seeds.includes(entrant));
  const playOn =
    (wish.othersPlayOn ?? rules.playoff?.othersPlayOn) && free.length - idle.length > 1;
  // The other systems need to know how many rounds are left.
  const system =
    wish.system === 'king-of-the-hill' || wish.system === 'manual' ? wish.system : 'swiss';
  return {
    ...wish,
    system: playOn ? system : 'manual',
    pinned: { tables: [...matches, ...tables], byes, resting: [...resting, ...idle] },
  };
}
