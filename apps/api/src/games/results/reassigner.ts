import { BOT_PLAYER_ID, type Reassigned, type Reassignment } from '@istaka/contracts';
import { isRefusal, type Unit } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import {
  choicesInDoubt,
  idsOfPerson,
  playerRow,
  profilesBy,
  refusalOfNewName,
} from '../../people/index.js';
import { Database, refuse, type Caller, type Refusable } from '../../platform/index.js';
import { GameWriter } from '../game-writer.js';
import type { GameStream } from '../game.aggregate.js';
import { storeNote } from '../notes/notes.js';
import { Officials } from '../officials.js';

/** Moves games from the person whom a name was taken for to the one who played them. */
@Injectable()
export class Reassigner {
  constructor(
    private readonly database: Database,
    private readonly writer: GameWriter,
    private readonly officials: Officials,
  ) {}

  /** All of `games`, or none. A new person is made when `unit` is stored. */
  async move(
    unit: Unit,
    caller: Caller,
    games: readonly GameStream[],
    { from, to, reason }: Reassignment,
  ): Promise<Refusable<Reassigned>> {
    const wrong = await idsOfPerson(this.database.manager, from);
    const right = await this.idsOf(unit, from, to);
    if (isRefusal(right)) return right;
    const [playerId] = right;
    if (playerId === caller.playerId)
      return refuse('forbidden', { detail: 'Another official must give you a game' });
    if (wrong.includes(playerId)) return refuse('duplicate-player');

    for (const game of games) {
      const { setup } = game.state;
      if (!(await this.officials.mayOfficiate(caller, setup))) return refuse('forbidden');
      const seat = setup.players.findIndex((id) => wrong.includes(id));
      if (seat < 0) return refuse('unknown-player', { detail: `${from} is not in this game` });
      if (setup.players.some((id) => right.includes(id)))
        return refuse('played-each-other', { gameId: game.id });
      const reasonHash = storeNote(unit, game.id, caller.playerId, reason);
      const refusal = await this.writer.decide(game, [
        { type: 'reassign-seat', seat, playerId, reasonHash },
      ]);
      if (refusal) return refusal;
    }
    unit.write(...(await choicesInDoubt(this.database.manager, wrong)));
    return { playerId, moved: games.length, remaining: 0, unmovable: 0 };
  }

  private async idsOf(
    unit: Unit,
    from: string,
    to: Reassignment['to'],
  ): Promise<Refusable<[string, ...string[]]>> {
    if ('playerId' in to) {
      const { playerId } = to;
      const person = (await profilesBy(this.database.manager, 'id', [playerId])).get(playerId);
      const isPerson = playerId !== BOT_PLAYER_ID && person?.removed === false;
      return isPerson
        ? idsOfPerson(this.database.manager, playerId)
        : refuse('unknown-player', { detail: playerId });
    }
    const refusal = refusalOfNewName(to.newName, 'person', { field: 'to.newName' });
    if (refusal) return refusal;
    const id = randomUUID();
    // Whoever was taken for a child is likely to be one, and may have the very same name.
    const mistaken = (await profilesBy(this.database.manager, 'id', [from])).get(from);
    unit.write(playerRow(id, to.newName, { wantsMask: mistaken?.masked }));
    return [id];
  }
}
