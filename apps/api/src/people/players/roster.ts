import type { Names, PlayerChoice } from '@istaka/contracts';
import type { Unit } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { peopleNamed } from './names.js';
import { refusalOfNewName } from './new-names.js';
import { playerRow } from './player-rows.js';
import { PlayerEntity } from './player.entity.js';

export interface ChosenPlayer {
  readonly id: string;
  readonly name: string;
  readonly isNew: boolean;
}

/** Goes between the ids that events hold and the names that people use. */
@Injectable()
export class Roster {
  constructor(private readonly database: Database) {}

  async names(ids: readonly (string | null)[]): Promise<Names> {
    const asked = [...new Set(ids)].filter((id) => id !== null);
    if (asked.length === 0) return {};
    const players = await this.database.manager.find(PlayerEntity, {
      select: { id: true, displayName: true, mergedInto: true },
      where: { id: Any(asked) },
    });
    const remained = await this.names(players.map(({ mergedInto }) => mergedInto));
    return Object.fromEntries(
      players.map(({ id, displayName, mergedInto }) => [
        id,
        remained[mergedInto ?? id] ?? displayName,
      ]),
    );
  }

  /** The players of one game. An unknown name becomes a player when `unit` is stored. */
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
      const candidates = (await peopleNamed(this.database.manager, [name])).get(name) ?? [];
      if (candidates.length > 1) return refuse('ambiguous-name', { name, candidates });
      const refusal = !candidates[0] && refusalOfNewName(name, 'person', { field: 'name' });
      if (refusal) return refusal;
      const id = candidates[0] ?? this.create(unit, name);
      players.push({ id, name, isNew: candidates.length === 0 });
    }
    const distinct = new Set(players.map((player) => player.id)).size === players.length;
    return distinct ? players : refuse('duplicate-player');
  }

  private create(unit: Unit, name: string): string {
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
