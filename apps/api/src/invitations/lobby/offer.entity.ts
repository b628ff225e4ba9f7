import type { GameSettings } from '@istaka/rules';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An open offer. Once accepted it is gone, and an invitation has its id. */
@Entity('offers')
export class OfferEntity {
  @PrimaryColumn('uuid')
  id!: string;

  /** A person has one offer at most. */
  @Column('uuid')
  hostId!: string;

  @Column('boolean')
  rated!: boolean;

  @Column('jsonb')
  rules!: GameSettings;

  @Column('integer', { nullable: true })
  minRating!: number | null;

  @Column('integer', { nullable: true })
  maxRating!: number | null;

  @Column('timestamptz')
  postedAt!: Date;

  /** When the host last said that they were there. */
  @Column('timestamptz')
  seenAt!: Date;
}
