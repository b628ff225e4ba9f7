import type { ListPublished, ListRules } from '@istaka/rating';
import { Column, Entity, JoinColumn, OneToOne, PrimaryColumn } from 'typeorm';

/** Free text, which stays out of the log. */
@Entity('rating_list_names')
export class ListNameEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;
}

@Entity('rating_lists')
export class RatingListEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @OneToOne(() => ListNameEntity)
  @JoinColumn({ name: 'id' })
  label!: ListNameEntity;

  @Column('date')
  asOf!: string;

  @Column('text', { nullable: true })
  pool!: ListRules['pool'];

  @Column('integer')
  minimumGames!: number;

  @Column('integer', { nullable: true })
  activeMonths!: number | null;

  @Column('integer')
  players!: number;

  @Column('uuid', { nullable: true })
  earlierId!: string | null;

  @Column('jsonb')
  log!: ListPublished['data']['log'];

  @Column('timestamptz')
  publishedAt!: Date;
}

@Entity('rating_list_entries')
export class ListEntryEntity {
  @PrimaryColumn('uuid')
  listId!: string;

  /** From 1. Unlike a rank, it is never shared. */
  @PrimaryColumn('integer')
  line!: number;

  @Column('uuid')
  playerId!: string;

  @Column('integer')
  rank!: number;

  @Column('float8')
  rating!: number;

  @Column('integer')
  games!: number;

  @Column('float8', { nullable: true })
  earlierRating!: number | null;

  @Column('float8', { nullable: true })
  correction!: number | null;
}
