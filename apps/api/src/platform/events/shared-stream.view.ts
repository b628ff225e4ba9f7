import { Column, PrimaryColumn, ViewEntity } from 'typeorm';

@ViewEntity({ name: 'shared_streams', synchronize: false })
export class SharedStream {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  kind!: string;

  @Column('integer')
  version!: number;
}
