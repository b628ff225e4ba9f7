import { placedSeats } from '@istaka/tournament';
import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import type { ImportedEvent } from './tournament-file.js';
import { People } from '../entrants/entrant-players.js';

/** Fewer different results than this may agree by chance, so then the day must agree too. */
const BEYOND_CHANCE = 5;

const GAMES_AMONG = `
  SELECT tournaments.id, name, to_char(starts_on, 'YYYY-MM-DD') AS day,
    json_agg(json_build_object(
      'round', view -> 'origin' -> 'round', 'players', results.players, 'scores', scores
    )) AS games
  FROM tournaments JOIN tournament_labels USING (id)
    JOIN results ON origin_id = tournaments.id::text JOIN games ON games.id = game_id
  WHERE tournaments.players && $1 AND NOT void
  GROUP BY tournaments.id, name ORDER BY tournaments.id`;

interface StoredEvent {
  id: string;
  name: string;
  day: string;
  games: { round: number; players: string[]; scores: number[] }[];
}

/** What every file format keeps of a game: not its table, its starter or its division's name. */
function keyOf(round: number, seats: readonly (readonly unknown[])[]): string {
  return JSON.stringify([round, seats.map((seat) => JSON.stringify(seat)).sort()]);
}

function gamesIn({ divisions }: ImportedEvent): { key: string; result: string }[] {
  return divisions.flatMap(({ entrants, rounds }) => {
    const names = new Map(entrants.map(({ id, name }) => [id, name]));
    return rounds.flatMap(({ tables }, at) =>
      tables
        .map(placedSeats)
        .filter(({ length }) => length > 0)
        .map((seats) => ({
          key: keyOf(
            at + 1,
            seats.map(({ player, score }) => [names.get(player), score]),
          ),
          result: seats.map(({ score }) => score).join(),
        })),
    );
  });
}

/** Recognises an event by its games, so that none is rated twice for coming back in a file. */
@Injectable()
export class EarlierEvents {
  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  /** The tournament that holds all the file's games. One that holds most of them is a refusal. */
  async holding(event: ImportedEvent): Promise<Refusable<{ id: string } | null>> {
    const filed = gamesIn(event);
    const names = await this.namesInFile(event);
    const stored = await this.database.rows<StoredEvent>(GAMES_AMONG, [[...names.keys()]]);
    const overlaps = stored.flatMap(({ games, ...tournament }) => {
      const keys = new Set(
        games.map(({ round, players, scores }) =>
          keyOf(
            round,
            players.map((id, seat) => [names.get(id), scores[seat]]),
          ),
        ),
      );
      const common = filed.filter(({ key }) => keys.has(key));
      const shared = common.length;
      const results = new Set(common.map(({ result }) => result));
      const isMost = 2 * shared > Math.min(filed.length, games.length);
      const isSame = isMost && (results.size >= BEYOND_CHANCE || tournament.day === event.date);
      return isSame ? { ...tournament, shared } : [];
    });

    const [closest] = overlaps.sort((a, b) => b.shared - a.shared);
    if (!closest) return null;
    const { id, name, shared } = closest;
    if (shared === filed.length) return { id };
    const detail = `${String(shared)} of its ${String(filed.length)} games are in ${name} (${id})`;
    return refuse('partly-imported', { name, detail });
  }

  /** What the file calls each player whom it could mean, under every id that they have had. */
  private async namesInFile({ rows, divisions }: ImportedEvent): Promise<Map<string, string>> {
    const written = divisions.flatMap(({ entrants }) => entrants.map(({ name }) => name));
    const byName = await this.people.withNames(rows.map(({ name }) => name));
    const names = new Map<string, string>();
    for (const [at, { name, player }] of rows.entries()) {
      const fits = (byName.get(name) ?? []).map(({ playerId }) => playerId);
      for (const id of player && player !== 'new' ? [player] : fits) {
        names.set(id, written[at] ?? name);
      }
    }
    const merged = await this.database.rows<{ id: string; merged_into: string }>(
      'SELECT id, merged_into FROM players WHERE merged_into = ANY($1)',
      [[...names.keys()]],
    );
    for (const { id, merged_into } of merged) names.set(id, names.get(merged_into) ?? '');
    return names;
  }
}
