import type { Title, Titles } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { EntityManager } from 'typeorm';
import { Database } from '../../platform/index.js';
import { TitleEntity } from './title.entity.js';

export async function readTitles(manager: EntityManager): Promise<Title[]> {
  const rows = await manager.find(TitleEntity, { order: { position: 'ASC' } });
  return rows.map(({ name, rating, minimumGames, pool }) => ({ name, rating, minimumGames, pool }));
}

export class ListTitles extends Query<Titles> {}

@QueryHandler(ListTitles)
export class ListTitlesHandler implements IQueryHandler<ListTitles> {
  constructor(private readonly database: Database) {}

  async execute(): Promise<Titles> {
    return { titles: await readTitles(this.database.manager) };
  }
}
