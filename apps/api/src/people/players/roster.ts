import type { Names, PlayerChoice } from '@istaka/contracts';
import { isRefusal, type Unit } from '@istaka/event-store';
import { nameKey } from '@istaka/lexicon';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Database, refuse, type Refusable } from '../../platform/index.js';
import { erasedPlayersNamed } from '../erasure/erased-names.js';
import { peopleNamed } from '../names/names.js';
import { refusalOfNewName } from '../names/new-names.js';
import { distinctNames, type Audience } from './masks.js';
import { changedPlayerRows, playerRow } from './player-rows.js';
import { profilesBy } from './profiles.js';

export interface ChosenPlayer {
  readonly id: string;
  readonly isNew: boolean;
}

type Source = 'typed' | 'file';

interface Seated extends ChosenPlayer {
  /** The same for any two ways of naming one person. */
  readonly identity: string;
}

/** Goes between the ids that events hold and the names that people use. */
@Injectable()
export class Roster {
  constructor(private readonly database: Database) {}

  async names(ids: readonly (string | null)[], audience: Audience = 'public'): Promise<Names> {
    const asked = [...new Set(ids)].filter((id) => id !== null);
    const people = await profilesBy(this.database.manager, 'id', asked);
    return Object.fromEntries(distinctNames(people, audience));
  }

  /** For a command that may make a player from a name: two at once would each make their own. */
  oneAtATime<Answer>(command: () => Promise<Answer>): Promise<Answer> {
    return this.database.exclusively('new players', command);
  }

  /**
   * The players of one game. An unknown name becomes a player when `unit` is stored. In a file, an
   * erased name stays the erased player; typed again, it is someone who has come back.
   */
  async seat(
    unit: Unit,
    choices: readonly PlayerChoice[],
    source: Source = 'typed',
  ): Promise<Refusable<ChosenPlayer[]>> {
    const { manager } = this.database;
    const ids = choices.flatMap((choice) => ('playerId' in choice ? choice.playerId : []));
    const people = await profilesBy(manager, 'id', ids);
    const players: Seated[] = [];
    for (const choice of choices) {
      if ('playerId' in choice) {
        const person = people.get(choice.playerId);
        if (!person || person.guest) return refuse('unknown-player', { detail: choice.playerId });
        players.push({ id: choice.playerId, isNew: false, identity: person.playerId });
      } else {
        const player = await this.seatByName(unit, choice.name, source);
        if (isRefusal(player)) return player;
        players.push(player);
      }
    }
    if (new Set(players.map(({ identity }) => identity)).size < players.length)
      return refuse('duplicate-player');
    const removed = [...people.values()].filter((person) => person.removed);
    if (removed.length > 0) {
      const unchanged = new Map(removed.map(({ playerId }) => [playerId, {}]));
      unit.write(...(await changedPlayerRows(manager, unchanged)));
    }
    return players;
  }

  private async seatByName(unit: Unit, name: string, source: Source): Promise<Refusable<Seated>> {
    const { manager } = this.database;
    const erased = source === 'file' ? await erasedPlayersNamed(manager, [name]) : null;
    const living = (await peopleNamed(manager, [name])).get(name) ?? [];
    const candidates = [...living, ...(erased?.get(name)?.slice(0, 1) ?? [])];
    if (candidates.length > 1) return refuse('ambiguous-name', { name, candidates });
    const [known] = candidates;
    if (known) return { id: known, isNew: false, identity: known };
    const refusal = refusalOfNewName(name, 'person', { field: 'name' });
    if (refusal) return refusal;
    const id = randomUUID();
    unit.write(playerRow(id, name));
    return { id, isNew: true, identity: nameKey(name) };
  }
}

export function namesAmong(names: Names, ids: readonly (string | null)[]): Names {
  return Object.fromEntries(
    ids.flatMap((id) => (id && id in names ? [[id, names[id] ?? '']] : [])),
  );
}
