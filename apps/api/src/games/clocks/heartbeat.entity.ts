import { Column, Entity, PrimaryColumn } from 'typeorm';

/** One row: the last moment at which the service is known to have taken moves. */
@Entity('heartbeat')
export class HeartbeatEntity {
  @PrimaryColumn('boolean', { default: true })
  onlyRow!: boolean;

  @Column('timestamptz')
  beatAt!: Date;
}

@Entity('outages')
export class OutageEntity {
  @PrimaryColumn('timestamptz')
  endedAt!: Date;

  @Column('timestamptz')
  beganAt!: Date;
}
