import type { Division, Round, Table } from '../division.js';
import { pairRound } from '../pairing/pair-round.js';
import type { Pairing, PairingRequest } from '../pairing/pairing.js';
import { roundOf } from '../pairing/seating.js';
import { seededRandom } from '../seeded-random.js';

/** Players named by these letters, or that many named P1, P2 and so on, best seed first. */
export function divisionOf(players: string | number, ...rounds: (string | Round)[]): Division {
  const ids =
    typeof players === 'string'
      ? [...players]
      : Array.from({ length: players }, (_, at) => `P${at + 1}`);
  return {
    name: 'A',
    entrants: ids.map((id) => ({ id, name: id })),
    rounds: rounds.map((round) => (typeof round === 'string' ? roundFrom(round) : round)),
  };
}

/** `A400 B300, C D, E`: a game that A started, a game with no result yet, and a bye. */
export function roundFrom(text: string): Round {
  const tables = text.split(',').map((table): Table => ({
    seats: table
      .trim()
      .split(' ')
      .map((seat) => ({ player: seat[0], ...(seat[1] && { score: Number(seat.slice(1)) }) })),
  }));
  return {
    tables: tables.filter(({ seats }) => seats.length > 1),
    unplayed: tables
      .filter(({ seats }) => seats.length === 1)
      .map(({ seats }) => ({ player: seats[0].player, kind: 'bye' })),
  };
}

export function withdraw(division: Division, ...players: string[]): Division {
  const entrants = division.entrants.map((e) => ({ ...e, withdrawn: players.includes(e.id) }));
  return { ...division, entrants };
}

export function paired(division: Division, request: PairingRequest): Pairing {
  const outcome = pairRound(division, request);
  if (!outcome.ok) throw new Error(outcome.code);
  return outcome.pairing;
}

/** The division after this pairing is played, with random scores. */
export function played(division: Division, pairing: Pairing, random: () => number): Division {
  const round = roundOf(pairing);
  const tables = round.tables.map(({ seats }) => ({
    seats: seats.map((seat) => ({ ...seat, score: 250 + Math.floor(random() * 250) })),
  }));
  return { ...division, rounds: [...division.rounds, { ...round, tables }] };
}

export function playRounds(
  start: Division,
  rounds: number,
  request: PairingRequest,
  seed = 1,
): Division {
  const random = seededRandom(seed);
  let division = start;
  for (let roundsLeft = rounds; roundsLeft > 0; roundsLeft--) {
    division = played(division, paired(division, { roundsLeft, ...request }), random);
  }
  return division;
}
