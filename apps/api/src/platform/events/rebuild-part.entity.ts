import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Streams that the rebuild has yet to do. The transaction that does them deletes the row. */
@Entity('rebuild_parts')
export class RebuildPartEntity {
  @PrimaryColumn('integer')
  number!: number;

  @Column('text')
  kind!: string;

  @Column('uuid', { array: true })
  streamIds!: string[];
}
