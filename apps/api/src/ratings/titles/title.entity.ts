import type { Pool } from '@istaka/rating';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** No rating depends on a title, so titles are not in the log. */
@Entity('titles')
export class TitleEntity {
  /** The highest title has the lowest. */
  @PrimaryColumn('integer')
  position!: number;

  @Column('text')
  name!: string;

  @Column('float8')
  rating!: number;

  @Column('integer')
  minimumGames!: number;

  @Column('text', { nullable: true })
  pool!: Pool | null;
}
