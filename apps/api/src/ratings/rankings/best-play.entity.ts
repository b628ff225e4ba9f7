import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Each seat's highest-scoring play in a game that has ended. */
@Entity('best_plays')
export class BestPlayEntity {
  @PrimaryColumn('uuid')
  gameId!: string;

  @PrimaryColumn('uuid')
  playerId!: string;

  /** Null where a seat has no play, as a correction may leave it. */
  @Column('text', { nullable: true })
  word!: string | null;

  @Column('integer')
  score!: number;

  @Column('integer')
  turn!: number;
}
