import { disqualifiedIn, type Division, type Entrant, type PlayerId } from '../division.js';
import { bracketOf, playoffOrder, withoutMatches } from '../playoff/bracket.js';
import { cardsOf, sumOf, type CardEntry } from './cards.js';
import { placesOf, type Contender, type Criterion } from './ranking.js';
import { DEFAULT_SCORING_RULES, type ScoringRules } from './scoring-rules.js';

export interface Standing extends Contender {
  readonly name: string;
  /** Equal records share a rank. A withdrawn player has none, unless a playoff gave it. */
  readonly rank: number | null;
  /** What settled this place. `tie` is a shared rank. */
  readonly decidedBy: Criterion | 'tie' | 'playoff' | null;
  /** Left out for all others. */
  readonly disqualified?: true;
  /** Without byes, forfeits and penalties. */
  readonly played: { readonly games: number; readonly wins: number; readonly spread: number };
  readonly firsts: number;
  /** Games that somebody else started. */
  readonly seconds: number;
}

type Totals = Omit<Standing, 'rank' | 'decidedBy'>;

/** Best first, level players by seeding, then the withdrawn, and the disqualified last. */
export function standingsOf(
  division: Division,
  rules: ScoringRules = DEFAULT_SCORING_RULES,
): Standing[] {
  const byRecord = standingsByRecord(division, rules);
  const bracket = bracketOf(division, rules);
  if (!bracket) return byRecord;

  // The matches count in their players' totals, and move nobody else: not even by a tie-break.
  const out = disqualifiedIn(division);
  const order = playoffOrder(bracket).filter((player) => !out.has(player));
  const apart = standingsByRecord(withoutMatches(division), rules);
  const others = apart.filter(({ player }) => !order.includes(player));
  const totals = new Map(byRecord.map((standing) => [standing.player, standing]));
  const placed = (own: Standing, place: Pick<Standing, 'rank' | 'decidedBy'>): Standing => ({
    ...(totals.get(own.player) ?? own),
    opponentsWins: own.opponentsWins,
    ...place,
  });
  return [
    ...order.flatMap((id, at) =>
      apart
        .filter(({ player }) => player === id)
        .map((own) => placed(own, { rank: at + 1, decidedBy: 'playoff' })),
    ),
    ...others.map((own) => {
      const first = others.findIndex(({ rank }) => rank === own.rank);
      const isAlone = others[first + 1]?.rank !== own.rank;
      return placed(own, {
        rank: own.rank === null ? null : order.length + first + 1,
        decidedBy: own.decidedBy === 'tie' && isAlone ? 'playoff' : own.decidedBy,
      });
    }),
  ];
}

function standingsByRecord(division: Division, rules: ScoringRules): Standing[] {
  const cards = cardsOf(division, rules);
  const wins = new Map([...cards].map(([id, card]) => [id, sumOf(card, (entry) => entry.wins)]));
  const seeded = division.entrants.toSorted((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
  const places = (entrants: Entrant[]): ReturnType<typeof placesOf<Totals>> =>
    placesOf(
      entrants.map((entrant) => totalsOf(entrant, cards.get(entrant.id) ?? [], wins)),
      ['wins', 'losses', ...rules.tieBreaks],
    );

  const standings: Standing[] = [];
  const eligible = seeded.filter(({ disqualified }) => !disqualified);
  for (const { players, decidedBy } of places(eligible.filter(({ withdrawn }) => !withdrawn))) {
    const rank = standings.length + 1;
    for (const totals of players) {
      standings.push({ ...totals, rank, decidedBy: players.length > 1 ? 'tie' : decidedBy });
    }
  }
  const unranked = (entrants: Entrant[]): Standing[] =>
    places(entrants).flatMap(({ players }) =>
      players.map((totals) => ({ ...totals, rank: null, decidedBy: null })),
    );
  return [
    ...standings,
    ...unranked(eligible.filter(({ withdrawn }) => withdrawn)),
    ...unranked(seeded.filter(({ disqualified }) => disqualified)),
  ];
}

/** The division as it stood when that round was over. Round 0 is the start. */
export function asOfRound(division: Division, round: number): Division {
  return { ...division, rounds: division.rounds.slice(0, round) };
}

function totalsOf(entrant: Entrant, card: CardEntry[], wins: Map<PlayerId, number>): Totals {
  const games = card.filter((entry) => entry.kind === 'game');
  return {
    player: entrant.id,
    name: entrant.name,
    ...(entrant.disqualified && { disqualified: true }),
    wins: sumOf(card, (entry) => entry.wins),
    losses: sumOf(card, (entry) => entry.losses),
    spread: sumOf(card, (entry) => entry.spread + entry.penalty),
    opponentsWins: sumOf(
      games,
      ({ opponents }) => sumOf(opponents, ({ player }) => wins.get(player) ?? 0) / opponents.length,
    ),
    played: {
      games: games.length,
      wins: sumOf(games, (game) => game.wins),
      spread: sumOf(games, (game) => game.spread),
    },
    firsts: games.filter(({ seat }) => seat === 1).length,
    seconds: games.filter(({ seat = 1 }) => seat > 1).length,
    card,
  };
}
