import type { GameOrigin, GameStatus, VoidReason } from '@istaka/rules';
import { Column, PrimaryColumn, ViewEntity } from 'typeorm';
import { Result } from './results/result.js';

@ViewEntity({ name: 'shared_games', synchronize: false })
export class SharedGame {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  status!: GameStatus;

  @Column('text')
  voidReason!: VoidReason | null;
}

@ViewEntity({ name: 'shared_seats', synchronize: false })
export class SharedSeat {
  @PrimaryColumn('uuid')
  gameId!: string;

  @PrimaryColumn('uuid')
  playerId!: string;
}

@ViewEntity({ name: 'shared_results', synchronize: false })
export class SharedResult extends Result {
  @Column('text')
  originKind!: GameOrigin['kind'] | null;

  @Column('integer')
  round!: number | null;

  @Column('text')
  voidReason!: VoidReason | null;
}

@ViewEntity({ name: 'shared_parties', synchronize: false })
export class SharedParty {
  @PrimaryColumn('uuid')
  gameId!: string;

  /** Seat by seat. */
  @Column('uuid', { array: true })
  players!: readonly string[];

  @Column('jsonb')
  origin!: GameOrigin | null;

  @Column('text')
  lexicon!: string | null;
}
