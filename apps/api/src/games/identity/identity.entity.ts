import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';

/**
 * An import holds the games that it added, which takes no row, and those of its file that were there
 * already. A row with `holds` false tells of a game that outlived the import's withdrawal.
 */
@Entity('holdings')
export class HoldingEntity {
  @PrimaryColumn('uuid')
  gameId!: string;

  @PrimaryColumn('uuid')
  importId!: string;

  @Column('boolean')
  holds!: boolean;
}

/** One game, or all of one player's, that may have become a copy or ceased to be one. */
@Entity('unchecked_games')
export class UncheckedGamesEntity {
  @PrimaryGeneratedColumn('identity', { type: 'bigint' })
  id!: string;

  @Column('uuid', { nullable: true })
  gameId!: string | null;

  @Column('uuid', { nullable: true })
  playerId!: string | null;
}
