import { searchKey, sortKey } from '@istaka/lexicon';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('players')
export class PlayerEntity {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text', { name: 'display_name' })
  displayName!: string;

  @Column('text', { name: 'search_key' })
  searchKey!: string;

  @Column('text', { name: 'sort_key' })
  sortKey!: string;
}

/** The keys are made here because PostgreSQL's casing and order are wrong for Turkish. */
export function namedPlayer(id: string, displayName: string): PlayerEntity {
  return { id, displayName, searchKey: searchKey(displayName), sortKey: sortKey(displayName) };
}
