import { Column, PrimaryColumn, ViewEntity } from 'typeorm';

@ViewEntity({ name: 'shared_players', synchronize: false })
export class SharedPlayer {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  displayName!: string;

  @Column('text')
  searchKey!: string;

  @Column('text')
  sortKey!: string;

  @Column('text')
  club!: string | null;

  @Column('text')
  licence!: string | null;

  @Column('uuid')
  mergedInto!: string | null;

  /** The player who remained after any merge, and otherwise `id`. */
  @Column('uuid')
  personId!: string;

  @Column('boolean')
  hasAccount!: boolean;
}
