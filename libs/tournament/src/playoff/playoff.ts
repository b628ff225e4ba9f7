export const PLAYOFF_SIZES = [2, 4, 8] as const;
export const LEVEL_MATCH_RULES = ['spread', 'seed', 'extra-game'] as const;

export interface PlayoffRules {
  readonly players: (typeof PLAYOFF_SIZES)[number];
  /** A drawn game is one of them, and is half a point each. */
  readonly bestOf: number;
  readonly thirdPlace?: boolean;
  /** What decides a match that ends level. By default its spread, and then the better seed. */
  readonly whenLevel?: (typeof LEVEL_MATCH_RULES)[number];
  /** Those who did not qualify are paired among themselves in each of its rounds. */
  readonly othersPlayOn?: boolean;
}

/** In order of play, and of tables. */
export const MATCH_NAMES = [
  'quarter-final-1',
  'quarter-final-2',
  'quarter-final-3',
  'quarter-final-4',
  'semi-final-1',
  'semi-final-2',
  'final',
  'third-place',
] as const;
export type MatchName = (typeof MATCH_NAMES)[number];

export interface PairedMatch<Id = string> {
  readonly name: MatchName;
  readonly players: readonly Id[];
  /** The director had it paired anew. Its games were played, and decide no place. */
  readonly annulled?: boolean;
}

/** Whom the results put into the playoff, best first, or into one of its matches. */
export interface Entitlement<Id = string> {
  readonly about: 'seeds' | MatchName;
  readonly due: readonly Id[];
}

/** What holds for a whole playoff. Later results never change it; only the director does. */
export interface PlayoffDraw<Id = string> {
  /** Best first. */
  readonly seeds: readonly Id[];
  /** Who was withdrawn when it was drawn, and so could not qualify. */
  readonly absent: readonly Id[];
  /** Where the director knows that the results say otherwise, and lets the bracket stand. */
  readonly overruled: readonly Entitlement<Id>[];
}

/** A round's part in a playoff. Only the games of its `matches` count towards them. */
export interface PlayoffRound<Id = string> extends PlayoffDraw<Id> {
  readonly matches: readonly PairedMatch<Id>[];
}

/** The director's word on a playoff that has begun. */
export interface PlayoffRevision<Id = string> extends PlayoffDraw<Id> {
  readonly annulled: readonly MatchName[];
}

export function drawWithIds<From, To>(
  { seeds, absent, overruled }: PlayoffDraw<From>,
  idOf: (id: From) => To,
): PlayoffDraw<To> {
  return {
    seeds: seeds.map(idOf),
    absent: absent.map(idOf),
    overruled: overruled.map(({ about, due }) => ({ about, due: due.map(idOf) })),
  };
}

export function playoffWithIds<From, To>(
  round: PlayoffRound<From>,
  idOf: (id: From) => To,
): PlayoffRound<To> {
  const matches = round.matches.map((match) => ({ ...match, players: match.players.map(idOf) }));
  return { ...drawWithIds(round, idOf), matches };
}

export function revised<Id, Round extends { readonly playoff?: PlayoffRound<Id> }>(
  rounds: readonly Round[],
  { annulled, ...draw }: PlayoffRevision<Id>,
): Round[] {
  return rounds.map((round) => {
    const matches = round.playoff?.matches.map((match) =>
      annulled.includes(match.name) ? { ...match, annulled: true } : match,
    );
    return matches ? { ...round, playoff: { ...draw, matches } } : round;
  });
}

/** How many rounds came before the playoff: all of them, if it has not begun. */
export function qualifyingRounds(rounds: readonly { readonly playoff?: unknown }[]): number {
  const first = rounds.findIndex(({ playoff }) => playoff);
  return first < 0 ? rounds.length : first;
}

export function samePlayers<Id>(some: readonly Id[], others: readonly Id[]): boolean {
  return some.length === others.length && some.every((player) => others.includes(player));
}

/** The match that these players have in this round, if a game between them is one of its. */
export function matchAmong<Id>(
  playoff: PlayoffRound<Id> | undefined,
  players: readonly Id[],
): PairedMatch<Id> | undefined {
  return playoff?.matches.find((match) => samePlayers(match.players, players));
}
