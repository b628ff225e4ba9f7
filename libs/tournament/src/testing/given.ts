import { PRESETS } from '@istaka/rules';
import { decideTournament, type TournamentCommand } from '../running/decide.js';
import type { TournamentContext } from '../running/decision.js';
import type { TournamentEvent, TournamentRules } from '../running/events.js';
import { evolveTournament } from '../running/evolve.js';
import type { GameResult } from '../running/results.js';
import type { TournamentState } from '../running/state.js';

export const TIME = '2026-03-14T10:00:00.000Z';

export const RULES: TournamentRules = {
  startsOn: '2026-03-14',
  mode: 'board',
  rated: true,
  lexicon: 'lexicon',
  game: PRESETS.tournament,
  tableSize: 2,
  rounds: Array(3).fill({ system: 'swiss', avoidRematches: false }),
  bye: { wins: 1, spread: 50 },
  forfeitWin: { wins: 1, spread: 50 },
  forfeitLoss: { wins: 0, spread: -50 },
  spreadCap: null,
  tieBreaks: ['spread'],
  gibson: null,
  selfRegistration: false,
};

/** A tournament's past: its events, and the results of its games by id. */
export class Given {
  constructor(
    private readonly events: TournamentEvent[],
    readonly results = new Map<string, GameResult>(),
  ) {}

  and(...events: TournamentEvent[]) {
    return new Given([...this.events, ...events], this.results);
  }

  withResults(results: Record<string, GameResult>) {
    return new Given(this.events, new Map([...this.results, ...Object.entries(results)]));
  }

  get state(): TournamentState {
    return this.events.reduce<TournamentState | null>(
      (state, event, at) =>
        evolveTournament(state, { ...event, version: at + 1, time: TIME, actor: 'director' }),
      null,
    )!;
  }

  /** New games are `new-1`, `new-2` and so on. */
  get context(): TournamentContext {
    let games = 0;
    return { results: this.results, newGameId: () => `new-${++games}`, hash: (text) => text };
  }

  when(command: TournamentCommand) {
    return decideTournament(this.state, command, this.context);
  }

  /** The past, with what this command adds to it. */
  after(command: TournamentCommand) {
    const decision = this.when(command);
    if ('ok' in decision) throw new Error(`${command.type} was refused: ${decision.code}`);
    return this.and(...decision);
  }
}

export const given = (...events: TournamentEvent[]) => new Given(events);
export const event = (type: string, data: object = {}) => ({ type, data }) as TournamentEvent;
export const refusal = (code: string, particulars = {}) => ({ ok: false, code, ...particulars });

export const ROUND_1 = { division: 1, round: 1 };
export const ROUND_2 = { division: 1, round: 2 };

export function created(rules: Partial<TournamentRules> = {}, divisions = 1) {
  const data = { director: 'director', rules: { ...RULES, ...rules }, divisions };
  return event('TournamentCreated', data);
}

/** Checked in to division 1. The lower the number, the higher the rating. */
export function entry(number: number, more = {}) {
  const seeding = { rating: 2000 - 100 * number, seededByHand: false };
  return { number, playerId: `p${number}`, division: 1, status: 'checked-in', ...seeding, ...more };
}

/** A tournament whose first division has entrants 1 to `count`. */
export function field(count: number, rules: Partial<TournamentRules> = {}, divisions = 1) {
  const entrants = Array.from({ length: count }, (_, at) => entry(at + 1));
  return given(created(rules, divisions), event('EntrantsAdded', { entrants, divisions }));
}

export const changed = (...entrants: object[]) => event('EntrantsChanged', { entrants });
export const table = (gameId: string, entrants: number[]) => ({ gameId, entrants, forfeits: [] });

/** The game at table 2 of round 1 is `r1t2`. */
export function published(round: number, tables: string, byes: number[] = [], more = {}) {
  const pairing = {
    system: 'swiss',
    tables: tablesOf(tables).map((entrants, at) => table(`r${round}t${at + 1}`, entrants)),
    byes: byes.map((entrant) => ({ entrant, reason: 'lowest-ranked' })),
    resting: [],
    gibsonized: [],
    ...more,
  };
  return event('RoundPublished', { division: 1, round, pairing });
}

/** 1 plays 2, and 3 plays 4. */
export function inRoundOne(rules: Partial<TournamentRules> = {}) {
  return field(4, rules).and(published(1, '12 34'));
}

export function score(...scores: number[]): GameResult {
  const places = scores.map((own) => 1 + scores.filter((other) => other > own).length);
  return { kind: 'played', scores, places };
}

/** 1 has won by 100, and 4 by 10. */
export function afterRoundOne(rules: Partial<TournamentRules> = {}) {
  return inRoundOne(rules).withResults({ r1t1: score(400, 300), r1t2: score(340, 350) });
}

/** `'12 34'` is entrants 1 and 2 at the first table, and 3 and 4 at the second. */
export const tablesOf = (text: string) =>
  text.match(/\d+/g)?.map((digits) => [...digits].map(Number)) ?? [];

export function seating(tables: string, byes: number[] = [], resting: number[] = []) {
  return { tables: tablesOf(tables), byes, resting };
}
