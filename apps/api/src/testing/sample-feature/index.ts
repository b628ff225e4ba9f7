// A whole feature in one folder: a table, a projection, a job and a route.
import type { GameEvent, GameState } from '@istaka/rules';
import type { Projection, Reaction } from '@istaka/event-store';
import { Controller, Get } from '@nestjs/common';
import { Command, CommandHandler } from '@nestjs/cqrs';
import { Column, Entity, PrimaryColumn, type QueryRunner } from 'typeorm';
import { z } from 'zod';
import { GAME } from '../../games/index.js';
import { Database, Feature, JobDefinition, Route, upsertsInto } from '../../platform/index.js';

@Entity('game_lengths')
class GameLength {
  @PrimaryColumn('uuid') gameId!: string;
  @Column('integer') turns!: number;
  @Column('boolean', { default: false }) announced!: boolean;
}

class GameLengths {
  readonly name = 'GameLengths1900000000000';
  up(runner: QueryRunner) {
    return runner.query(`CREATE TABLE game_lengths (
      game_id uuid PRIMARY KEY, turns integer NOT NULL, announced boolean NOT NULL DEFAULT false)`);
  }
  down(runner: QueryRunner) {
    return runner.query('DROP TABLE game_lengths');
  }
}

const LENGTHS = upsertsInto(GameLength, ['gameId', 'turns']);
const projection: Projection<GameState, GameEvent> = {
  name: 'game-lengths',
  version: 1,
  aggregate: GAME,
  readModels: [{ table: LENGTHS, streamColumn: 'game_id' }],
  project: (gameId, { ending, turns }) => (ending ? [LENGTHS.row({ gameId, turns })] : []),
};

const ANNOUNCE = new JobDefinition<{ gameId: string }>('announce', {
  name: 'news',
  concurrency: 1,
});
const reaction: Reaction<GameState, GameEvent> = {
  aggregate: GAME,
  react: (gameId, { ending }) => (ending ? [ANNOUNCE.request({ gameId })] : []),
};

class Announce extends Command<unknown> {
  constructor(readonly gameId: string) {
    super();
  }
}

@CommandHandler(Announce)
class AnnounceHandler {
  constructor(private readonly database: Database) {}
  execute({ gameId }: Announce) {
    return this.database.manager.update(GameLength, { gameId }, { announced: true });
  }
}

@Controller('game-lengths')
class GameLengthsController {
  constructor(private readonly database: Database) {}
  @Get()
  @Route('How long each game was', { access: 'anyone', answer: z.array(z.object({})) })
  list() {
    return this.database.manager.find(GameLength, { order: { turns: 'ASC' } });
  }
}

export const sampleHealth = { fault: null as { code: string; detail: string } | null };

class SampleCheck {
  stops = [];
  findFault = async () => sampleHealth.fault;
}

@Feature({
  controllers: [GameLengthsController],
  providers: [AnnounceHandler, SampleCheck],
  tables: [GameLength],
  migrations: [GameLengths],
  projections: [projection],
  reactions: [reaction],
  healthChecks: [SampleCheck],
  jobs: [
    {
      job: ANNOUNCE,
      command: ({ gameId }: any) => new Announce(gameId),
      findUndone: async (manager) =>
        (await manager.findBy(GameLength, { announced: false })).map(({ gameId }) => ({ gameId })),
    },
  ],
})
export class SampleModule {}
