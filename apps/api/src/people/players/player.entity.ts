import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('players')
export class PlayerEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  displayName!: string;

  @Column('text')
  searchKey!: string;

  @Column('text')
  sortKey!: string;

  @Column('text', { nullable: true })
  club!: string | null;

  @Column('text', { nullable: true })
  licence!: string | null;

  /** The player who remained, at the end of any chain of merges. */
  @Column('uuid', { nullable: true })
  mergedInto!: string | null;

  @Column('boolean', { default: false })
  erased!: boolean;
}
