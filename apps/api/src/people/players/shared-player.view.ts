import { Column, PrimaryColumn, ViewEntity } from 'typeorm';

@ViewEntity({ name: 'shared_players', synchronize: false })
export class SharedPlayer {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer')
  number!: number;

  /** What the public sees: `maskedName` if `masked`, and otherwise `wholeName`. */
  @Column('text')
  displayName!: string;

  @Column('text')
  wholeName!: string;

  /** Initials and the number: A. Y. #12. */
  @Column('text')
  maskedName!: string;

  @Column('boolean')
  masked!: boolean;

  @Column('text')
  searchKey!: string;

  @Column('text')
  sortKey!: string;

  @Column('text')
  club!: string | null;

  @Column('text')
  city!: string | null;

  @Column('text')
  licence!: string | null;

  @Column('boolean')
  erased!: boolean;

  /** No search, name or list may find them: their only entry was deleted, or they are a guest. */
  @Column('boolean')
  removed!: boolean;

  @Column('uuid')
  mergedInto!: string | null;

  /** The player who remained after any merge, and otherwise `id`. */
  @Column('uuid')
  personId!: string;

  /** Never true of a guest. */
  @Column('boolean')
  hasAccount!: boolean;

  @Column('boolean')
  guest!: boolean;
}
