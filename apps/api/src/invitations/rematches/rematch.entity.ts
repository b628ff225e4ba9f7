import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A rematch that is asked for. Once all have agreed, an invitation makes its game. */
@Entity('rematches')
export class RematchEntity {
  /** The finished game. */
  @PrimaryColumn('uuid')
  gameId!: string;

  /** Its players, without the bot. */
  @Column('uuid', { array: true })
  players!: string[];

  /** The first to ask first. */
  @Column('uuid', { array: true })
  agreed!: string[];

  @Column('uuid', { nullable: true })
  declinedBy!: string | null;

  @Column('boolean')
  rated!: boolean;

  @Column('timestamptz')
  askedAt!: Date;
}
