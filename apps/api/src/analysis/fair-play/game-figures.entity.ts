import type { PlayFigures } from '@istaka/movegen';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('game_figures')
export class GameFiguresEntity {
  @PrimaryColumn('uuid')
  gameId!: string;

  /** Of the game when it was measured. At any other, it is measured again. */
  @Column('integer')
  version!: number;

  /** By the id in the seat. A player who cannot be measured has none. */
  @Column('jsonb')
  figures!: Partial<Record<string, PlayFigures>>;
}
