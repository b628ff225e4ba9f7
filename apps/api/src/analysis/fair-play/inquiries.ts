import { BOT_PLAYER_ID, type FairPlayQuery } from '@istaka/contracts';
import { EventStore, isRefusal } from '@istaka/event-store';
import { GAMES_A_PEER, MOST_PEERS, PEER_RATING_RANGE, isPlayedOut } from '@istaka/movegen';
import { replayGame } from '@istaka/rules';
import { Injectable } from '@nestjs/common';
import { GAME, Officials, finishedGamesWithMoves, type PlayedGame } from '../../games/index.js';
import { StaffLookup, idsOfPerson, isStaff, profilesBy } from '../../people/index.js';
import {
  Database,
  refuse,
  type Caller,
  type Refusable,
  type Refusal,
} from '../../platform/index.js';
import { Ratings, type RatedProfile } from '../../ratings/index.js';
import { keyOf } from '../queue/analyses.js';
import { MeasuredGames, type FiguresByGame } from './measured-games.js';

export const MOST_GAMES = 100;
const LATEST_GAMES = 1000;

/** A game, with the id by which it names the person in question. */
export interface Appearance extends PlayedGame {
  readonly playerId: string;
}

/** The games on which the evidence about one player rests. */
export interface Inquiry {
  /** Of its batch in the queue. */
  readonly key: string;
  readonly person: RatedProfile;
  readonly own: readonly Appearance[];
  readonly truncated: boolean;
  readonly peers: readonly (readonly Appearance[])[];
  readonly figures: FiguresByGame;
  readonly unmeasured: readonly string[];
}

@Injectable()
export class Inquiries {
  constructor(
    private readonly store: EventStore,
    private readonly database: Database,
    private readonly officials: Officials,
    private readonly staff: StaffLookup,
    private readonly ratings: Ratings,
    private readonly games: MeasuredGames,
  ) {}

  /** Nobody inquires into themselves, or into a game in which they played. */
  async open(caller: Caller, playerId: string, query: FairPlayQuery): Promise<Refusable<Inquiry>> {
    const { manager } = this.database;
    const [players, callers] = [
      await idsOfPerson(manager, playerId),
      await idsOfPerson(manager, caller.playerId),
    ];
    if (players.includes(caller.playerId)) return refuse('forbidden');
    const refusal = await this.refusalOf(caller, query);
    if (isRefusal(refusal)) return refusal;
    const [person] = (await this.rated([playerId])).values();
    if (!person) return refuse('not-found');

    const found = await finishedGamesWithMoves(manager, { ...query, players }, MOST_GAMES + 1);
    const own = found.slice(0, MOST_GAMES).flatMap((game) => {
      const seated = game.players.find((id) => players.includes(id));
      const hasCaller = game.players.some((id) => callers.includes(id));
      return seated && !hasCaller ? { ...game, playerId: seated } : [];
    });
    const peers = own.length > 0 ? await this.peersOf(person) : [];
    const all = [...own, ...peers.flat()];
    const figures = await this.games.figuresOf(all);
    return {
      key: keyOf(caller.playerId, person.playerId, query),
      person,
      own,
      truncated: found.length > MOST_GAMES,
      peers,
      figures,
      unmeasured: [...new Set(all.map(({ id }) => id))].filter((id) => !figures.has(id)),
    };
  }

  /** A tournament's own referees may look at its games, and at no others. */
  private async refusalOf(caller: Caller, query: FairPlayQuery): Promise<Refusal | null> {
    if (query.game) {
      const stored = await this.store.read(GAME, query.game);
      if (!stored) return refuse('not-found');
      const state = replayGame(stored.events);
      if (!(await this.officials.mayReferee(caller, state.setup))) return refuse('forbidden');
      return isPlayedOut(state) ? null : refuse('game-not-ended');
    }
    const isReferee = query.tournament
      ? await this.staff.isStaffAt(caller, 'referee', query.tournament)
      : isStaff(caller, 'referee');
    return isReferee ? null : refuse('forbidden');
  }

  /** From the site's latest games, and not from those that somebody found suspicious. */
  private async peersOf(person: RatedProfile): Promise<Appearance[][]> {
    const latest = await finishedGamesWithMoves(this.database.manager, {}, LATEST_GAMES);
    const appearances = latest
      .filter(({ players }) => players.length === 2)
      .flatMap((game) => game.players.map((playerId) => ({ ...game, playerId })));
    const people = await this.rated([...new Set(appearances.map(({ playerId }) => playerId))]);
    const peers = new Map<string, Appearance[]>();
    for (const appearance of appearances) {
      const other = people.get(appearance.playerId);
      if (!other || [person.playerId, BOT_PLAYER_ID].includes(other.playerId)) continue;
      if (other.games === 0 || Math.abs(other.rating - person.rating) > PEER_RATING_RANGE) continue;
      const theirs = peers.get(other.playerId) ?? [];
      if (theirs.length < GAMES_A_PEER) peers.set(other.playerId, [...theirs, appearance]);
    }
    return [...peers.values()].sort((a, b) => b.length - a.length).slice(0, MOST_PEERS);
  }

  private async rated(ids: readonly string[]): Promise<Map<string, RatedProfile>> {
    return this.ratings.addTo(await profilesBy(this.database.manager, 'id', ids));
  }
}
