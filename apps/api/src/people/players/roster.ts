import { BOT_PLAYER_ID, type Names, type PlayerChoice } from '@istaka/contracts';
import { defineTable, type RowChange, type Unit } from '@istaka/event-store';
import { searchKey } from '@istaka/lexicon';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Database } from '../../platform/database/database.js';
import { refuse, type Refusable } from '../../platform/refusal.js';
import { namedPlayer } from './player.entity.js';

export interface ChosenPlayer {
  readonly id: string;
  readonly name: string;
  readonly isNew: boolean;
}

interface PlayerRow {
  id: string;
  display_name: string;
  search_key: string;
  sort_key: string;
  club?: string | null;
  licence?: string | null;
}

const PLAYERS = defineTable<PlayerRow>(
  'players',
  ['id', 'display_name', 'search_key', 'sort_key', 'club', 'licence'],
  ['id'],
);

/** Makes a player, or replaces the particulars of one. */
export function playerRow(
  id: string,
  name: string,
  club?: string | null,
  licence?: string | null,
): RowChange {
  const { searchKey: search_key, sortKey: sort_key } = namedPlayer(id, name);
  return PLAYERS.row({ id, display_name: name, search_key, sort_key, club, licence });
}

/** Goes between the ids that events hold and the names that people use. */
@Injectable()
export class Roster {
  constructor(private readonly database: Database) {}

  async names(ids: readonly (string | null)[]): Promise<Names> {
    const players = await this.database.rows<PlayerRow>(
      `SELECT asked.id, named.display_name FROM players asked
       JOIN players named ON named.id = coalesce(asked.merged_into, asked.id) WHERE asked.id = ANY($1)`,
      [[...new Set(ids)]],
    );
    return Object.fromEntries(players.map((player) => [player.id, player.display_name]));
  }

  /** The players of one table. An unknown name becomes a player when `unit` is stored. */
  async seat(unit: Unit, choices: readonly PlayerChoice[]): Promise<Refusable<ChosenPlayer[]>> {
    const names = await this.names(
      choices.map((each) => ('playerId' in each ? each.playerId : null)),
    );
    const players: ChosenPlayer[] = [];
    for (const choice of choices) {
      if ('playerId' in choice) {
        const name = names[choice.playerId];
        if (name === undefined) return refuse('unknown-player', { detail: choice.playerId });
        players.push({ id: choice.playerId, name, isNew: false });
        continue;
      }
      const { name } = choice;
      const candidates = await this.playersNamed(name);
      if (candidates.length > 1) return refuse('ambiguous-name', { name, candidates });
      const id = candidates[0] ?? this.enrol(unit, name);
      players.push({ id, name, isNew: candidates.length === 0 });
    }
    const distinct = new Set(players.map((player) => player.id)).size === players.length;
    return distinct ? players : refuse('duplicate-player');
  }

  private async playersNamed(name: string): Promise<string[]> {
    const players = await this.database.rows<PlayerRow>(
      `SELECT DISTINCT coalesce(merged_into, id) AS id FROM players
       WHERE search_key = $1 AND display_name = $2 AND id <> $3`,
      [searchKey(name), name, BOT_PLAYER_ID],
    );
    return players.map((player) => player.id);
  }

  private enrol(unit: Unit, name: string): string {
    const id = randomUUID();
    unit.write(playerRow(id, name));
    return id;
  }
}

export function namesAmong(names: Names, ids: readonly (string | null)[]): Names {
  return Object.fromEntries(
    ids.flatMap((id) => (id && id in names ? [[id, names[id] ?? '']] : [])),
  );
}
