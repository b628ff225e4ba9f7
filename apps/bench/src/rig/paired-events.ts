import {
  pairRound,
  roundOf,
  seededRandom,
  type Division,
  type Pairing,
  type PairingRequest,
  type PlayerId,
} from '@istaka/tournament';

export function paired(division: Division, request: PairingRequest): Pairing {
  const outcome = pairRound(division, request);
  if (!outcome.ok) throw new Error(outcome.code);
  return outcome.pairing;
}

/** Unrated players whose ids count from 0. */
export function fieldOf(players: number): Division {
  const ids = Array.from({ length: players }, (_, at) => String(at));
  return { name: 'A', entrants: ids.map((id) => ({ id, name: id })), rounds: [] };
}

export function played(
  division: Division,
  pairing: Pairing,
  scoreOf: (player: PlayerId) => number,
): Division {
  const round = roundOf(pairing);
  const tables = round.tables.map(({ seats }) => ({
    seats: seats.map((seat) => ({ ...seat, score: scoreOf(seat.player) })),
  }));
  return { ...division, rounds: [...division.rounds, { ...round, tables }] };
}

/** The first `finished` of a Swiss event's rounds, with random scores. */
export function swissEvent(players: number, finished: number, rounds: number): Division {
  const random = seededRandom(players);
  let division = fieldOf(players);
  for (let round = 0; round < finished; round++) {
    const pairing = paired(division, { system: 'swiss', roundsLeft: rounds - round });
    division = played(division, pairing, () => 250 + Math.floor(random() * 250));
  }
  return division;
}
