import type { Pairing, PlayerId, PrizeRace, RaceStatus, TableReasonCode } from '@istaka/tournament';

type Who = (player: PlayerId) => string;

const REASONS: Record<TableReasonCode, (one: string, other: string, place: string) => string> = {
  'can-catch': (one, other, place) => `${other} can still take ${place} from ${one}`,
  'both-chasing': (_one, _other, place) => `both are outside the prizes, and can reach ${place}`,
  'last-round': () => 'neighbours among the contenders, in the last round',
  'nearest-contender': (one, _, place) => `nobody is left who can take ${place} from ${one}`,
  'odd-contender': (one) => `no suitable contender is left for ${one}`,
  gibson: (one, _, place) => `${one} is sure of ${place}, and the game decides no prize`,
  'gibson-in-race': (one, _, place) =>
    `${one} is sure of ${place}, and nobody outside the race is left`,
};

const STATUSES: Record<RaceStatus, (place: string) => string> = {
  gibsonized: (place) => `sure of ${place}`,
  contender: (place) => `${place} at best`,
  'long-shot': () => 'an outside chance',
  out: () => 'out of the prizes',
};

function tableOf({ tables }: Pairing, [player = '']: readonly PlayerId[]): number {
  return tables.findIndex((table) => table.includes(player)) + 1;
}

export function raceLines(pairing: Pairing, race: PrizeRace, who: Who): string[] {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`.padStart(7);
  return [
    ...race.reasons.map(({ players, code, place }) => {
      const [one = '', other = ''] = players.map(who);
      return `Table ${tableOf(pairing, players)}: ${REASONS[code](one, other, `place ${place}`)}`;
    }),
    `Chances in ${race.runs} simulated endings; rounds left: ${race.roundsLeft}, prizes: ${race.prizes}`,
    '  First  Prize  Player',
    ...race.chances.map(
      ({ player, status, bestPlace, first, prize }) =>
        `${percent(first)}${percent(prize)}  ${who(player)}: ${STATUSES[status](`place ${bestPlace}`)}`,
    ),
  ];
}

export function raceJson(pairing: Pairing, { chances, reasons, ...terms }: PrizeRace): object {
  return {
    ...terms,
    chances: chances.map(({ player, ...chance }) => ({ number: Number(player), ...chance })),
    reasons: reasons.map(({ players, ...why }) => {
      return { table: tableOf(pairing, players), players: players.map(Number), ...why };
    }),
  };
}
