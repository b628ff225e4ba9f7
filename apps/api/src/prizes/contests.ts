// The rankings that prizes are places in.
import type { Prize, PrizeWinner } from '@istaka/contracts';
import {
  gameScores,
  rankedBy,
  rankedFeats,
  sumOf,
  teamStandings,
  upsets,
  type Feat,
  type PlayedGame,
  type Ranked,
  type Team,
} from '@istaka/tournament';
import type { Competitor } from './field.js';

export interface Contests {
  readonly field: readonly Competitor[];
  readonly highPlays: readonly Feat[];
  readonly plannedRounds: number;
  readonly teamSize: number;
}

function eligible(players: readonly Competitor[]): Competitor[] {
  return players.filter(({ disqualified }) => !disqualified);
}

/** Players of one division, in its order. Whoever has withdrawn has no place. */
export function placesAmong(
  players: readonly Competitor[],
): Ranked<Pick<Competitor, 'entrant' | 'wins' | 'spread'>>[] {
  const placed = players.flatMap(({ entrant, wins, spread, rank }) =>
    rank === null ? [] : { entrant, wins, spread, rank },
  );
  return rankedBy(placed, ({ rank }) => [-rank]);
}

/** A playoff gives a few players more games, so only the planned rounds count. */
export function teamsAmong(
  players: readonly Competitor[],
  { plannedRounds, teamSize }: Contests,
): Ranked<Team>[] {
  const members = eligible(players).map(({ entrant, club, card }) => {
    const planned = card.slice(0, plannedRounds);
    const wins = sumOf(planned, (entry) => entry.wins);
    return {
      entrant,
      club,
      wins,
      spread: sumOf(planned, ({ spread, penalty }) => spread + penalty),
    };
  });
  return teamStandings(members, teamSize);
}

function gamesOf(players: readonly Competitor[], field: readonly Competitor[]): PlayedGame[] {
  const cards = new Map(field.map(({ entrant, card }) => [entrant, card]));
  return players.flatMap(({ entrant, card }) =>
    card.flatMap(({ round, score, place, opponents }) => {
      if (score === null || place === null) return [];
      const isBeaten = (other: number): boolean =>
        (cards.get(other)?.[round - 1]?.place ?? 0) > place;
      return {
        entrant,
        round,
        score,
        beaten: opponents.map((each) => each.entrant).filter(isBeaten),
      };
    }),
  );
}

export function rankingFor(
  kind: Prize['kind'],
  entered: readonly Competitor[],
  contests: Contests,
): Ranked<PrizeWinner>[] {
  const players = eligible(entered);
  const { field, highPlays } = contests;
  switch (kind) {
    case 'place':
      return placesAmong(players).map(({ entrant, rank }) => ({ entrant, rank }));
    case 'team':
      return teamsAmong(players, contests).map(({ club, rank }) => ({ club, rank }));
    case 'high-game':
      return rankedFeats(gameScores(gamesOf(players, field)));
    case 'high-word': {
      const own = new Set(players.map(({ entrant }) => entrant));
      return rankedFeats(highPlays.filter(({ entrant }) => own.has(entrant)));
    }
    case 'upset':
      return rankedFeats(
        upsets(
          gamesOf(players, field),
          new Map(field.map(({ entrant, rating }) => [entrant, rating])),
        ),
      );
  }
}
