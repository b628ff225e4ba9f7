import type {
  ByeReason,
  Division,
  Pairing,
  PairingRefusal,
  PlayerId,
  PlayoffRefusal,
} from '@istaka/tournament';
import { raceJson, raceLines } from './race-text.js';

type Refusal =
  PairingRefusal | PlayoffRefusal | { readonly code: 'no-round-left'; readonly rounds: number };
export type Outcome =
  { readonly ok: true; readonly pairing: Pairing } | ({ readonly ok: false } & Refusal);

const BYE_REASONS: Record<ByeReason, string> = {
  'lowest-ranked': 'lowest in the standings',
  'lowest-with-fewest-byes': 'everyone lower has had more byes',
  'better-pairing': 'a bye lower down would pair the others worse',
  gibson: 'cannot be caught',
  'round-robin-turn': 'their turn in the round robin',
  'opponent-withdrawn': 'their opponent has withdrawn',
  'chosen-by-director': 'chosen by the director',
};

export function pairingText({ name, entrants, rounds }: Division, pairing: Pairing): string {
  const names = new Map(entrants.map(({ id, name }) => [id, `${name} (${id})`]));
  const who = (player: PlayerId): string => names.get(player) ?? player;
  return [
    `Division ${name}, round ${rounds.length + 1}; the starter is first`,
    ...pairing.tables.map(
      (table, at) => `${String(at + 1).padStart(4)}  ${table.map(who).join(' – ')}`,
    ),
    ...pairing.byeReasons.map(
      ({ player, reason }) => `Bye: ${who(player)}: ${BYE_REASONS[reason]}`,
    ),
    ...pairing.resting.map((player) => `No game: ${who(player)}`),
    ...pairing.gibsonized.map((player) => `Gibson rule: ${who(player)} cannot be caught`),
    ...pairing.warnings.map((warning) => {
      const before = `before in round ${warning.rounds.join(', ')}`;
      return warning.code === 'rematch'
        ? `Rematch: ${warning.players.map(who).join(' and ')}, ${before}`
        : `Another bye: ${who(warning.player)}, ${before}`;
    }),
    ...(pairing.race ? raceLines(pairing, pairing.race, who) : []),
  ].join('\n');
}

export function pairingJson({ name, rounds }: Division, outcome: Outcome): object {
  if (!outcome.ok) return { name, tables: [], bye: null, error: outcome.code };
  const { tables, byes, resting, warnings, race } = outcome.pairing;
  return {
    name,
    round: rounds.length + 1,
    tables: tables.map((table) => table.map(Number)),
    bye: byes.map(Number)[0] ?? null,
    byes: byes.map(Number),
    resting: resting.map(Number),
    rematches: warnings.flatMap((warning) =>
      warning.code === 'rematch' ? [warning.players.map(Number)] : [],
    ),
    ...(race && { race: raceJson(outcome.pairing, race) }),
  };
}

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'too-few-players':
      return 'fewer than two players are left to pair';
    case 'round-robin-complete':
      return 'the round robin is complete';
    case 'round-robin-needs-pairs':
      return 'a round robin needs tables of two';
    case 'prize-race-needs-pairs':
      return 'a prize race needs tables of two';
    case 'no-round-left':
      return `no round is left to pair: --rounds is ${refusal.rounds}, and round ${refusal.rounds} is paired already`;
    case 'playoff-complete':
      return 'the playoff is over';
    case 'wrong-seeds':
      return 'the seeds do not fit the playoff';
    case 'unknown-round':
      return `there is no round ${refusal.round}`;
    case 'results-missing':
      return `round ${refusal.round} lacks ${refusal.tables.length} of its results`;
    case 'wrong-pinning':
      return 'the tables set by hand do not fit the entrants';
  }
}
