import type { GameKind, GameStatus } from '@istaka/rules';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ProjectedGame, StoredView, ViewStub } from './game-view.js';

@Entity('games')
export class GameEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer')
  version!: number;

  @Column('text')
  kind!: GameKind;

  @Column('text')
  status!: GameStatus;

  @Column('boolean')
  rated!: boolean;

  @Column('boolean')
  hasMoves!: boolean;

  /** It keeps its address and its record, and is in no list. */
  @Column('boolean')
  withdrawn!: boolean;

  @Column('timestamptz')
  createdAt!: Date;

  /** The order of lists of games. */
  @Column('timestamptz')
  listedAt!: Date;

  /** The players who must join, open the game or move next. */
  @Column('uuid', { array: true })
  awaiting!: string[];

  @Column('timestamptz', { nullable: true })
  deadline!: Date | null;

  @Column('json')
  view!: StoredView | ViewStub;

  @Column('json', { nullable: true })
  racks!: ProjectedGame['racks'];
}

@Entity('game_seats')
export class GameSeatEntity {
  @PrimaryColumn('uuid')
  gameId!: string;

  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('timestamptz')
  listedAt!: Date;
}
