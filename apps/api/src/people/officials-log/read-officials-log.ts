import type { Names, OfficialsLogEntry, Page, PageQuery } from '@istaka/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Any, LessThan } from 'typeorm';
import { z } from 'zod';
import { Database, readCursor, toPage } from '../../platform/index.js';
import { PlayerEntity } from '../players/player.entity.js';
import { namesAmong } from '../players/roster.js';
import { OfficialsLogEntity } from './officials-log.entity.js';

function playersIn({ changes }: OfficialsLogEntity): string[] {
  return (changes ?? [])
    .flatMap(({ field, playerId, before, after }) =>
      field === 'player' ? [before, after] : [playerId],
    )
    .filter((id) => typeof id === 'string');
}

export class ReadOfficialsLog extends Query<Page<OfficialsLogEntry>> {
  constructor(readonly query: PageQuery) {
    super();
  }
}

@QueryHandler(ReadOfficialsLog)
export class ReadOfficialsLogHandler implements IQueryHandler<ReadOfficialsLog> {
  constructor(private readonly database: Database) {}

  async execute({ query }: ReadOfficialsLog): Promise<Page<OfficialsLogEntry>> {
    const before = readCursor(query, z.int());
    const rows = await this.database.manager
      .createQueryBuilder(OfficialsLogEntity, 'entry')
      .innerJoinAndSelect('entry.official', 'official')
      .where(before === null ? {} : { id: LessThan(before) })
      .orderBy('entry.id', 'DESC')
      .limit(query.limit + 1)
      .getMany();
    const { items, next } = toPage(rows, query, (last) => Number(last.id));
    const names = await this.namesOf(items.flatMap(playersIn));
    return {
      items: items.map((entry) => ({
        time: entry.time.toISOString(),
        officialId: entry.officialId,
        officialName: entry.official.displayName,
        action: entry.action,
        subject: entry.subject,
        changes: entry.changes,
        names: namesAmong(names, playersIn(entry)),
      })),
      next,
    };
  }

  /** Each record's own, with its number: a merge or a moved game is often between namesakes. */
  private async namesOf(ids: readonly string[]): Promise<Names> {
    const players = await this.database.manager.findBy(PlayerEntity, { id: Any(ids) });
    return Object.fromEntries(
      players.map(({ id, displayName, number }) => [id, `${displayName} #${String(number)}`]),
    );
  }
}
