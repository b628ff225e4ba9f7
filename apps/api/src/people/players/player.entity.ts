import { Column, Entity, Generated, PrimaryColumn } from 'typeorm';

@Entity('players')
export class PlayerEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer')
  @Generated('increment')
  number!: number;

  @Column('text')
  displayName!: string;

  @Column('text')
  nameKey!: string;

  /** Of the name, and then of each former name. */
  @Column('text')
  searchKey!: string;

  @Column('text')
  sortKey!: string;

  @Column('text', { nullable: true })
  club!: string | null;

  @Column('text', { nullable: true })
  city!: string | null;

  @Column('integer', { nullable: true })
  birthYear!: number | null;

  @Column('boolean', { default: false })
  wantsMask!: boolean;

  @Column('text', { nullable: true })
  licence!: string | null;

  /** An official put them in the register, so they stay in it without a game or an entry. */
  @Column('boolean', { default: false })
  addedByHand!: boolean;

  /** Their only entry was deleted. Events still name them, but no search or name finds them. */
  @Column('boolean', { default: false })
  removed!: boolean;

  /** The player who remained, at the end of any chain of merges. */
  @Column('uuid', { nullable: true })
  mergedInto!: string | null;

  @Column('boolean', { default: false })
  erased!: boolean;

  /** Plays without having signed up. Signing up clears it, so their games stay theirs. */
  @Column('boolean', { default: false })
  guest!: boolean;
}
