import { isDeepStrictEqual } from 'node:util';
import { Any, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { EventEntity, StreamEntity } from './event-store.entity.js';

const BATCH_SIZE = 2000;
const LISTED_PROBLEMS = 20;

const where = ({ streamId, version }: EventEntity): string =>
  `${streamId} version ${String(version)}`;

function eventsAfter(
  manager: EntityManager,
  last: EventEntity | undefined,
): SelectQueryBuilder<EventEntity> {
  const events = manager
    .createQueryBuilder(EventEntity, 'event')
    .orderBy({ 'event.streamId': 'ASC', 'event.version': 'ASC' });
  const after = last && [last.streamId, last.version];
  return after ? events.where('(event.streamId, event.version) > (:...after)', { after }) : events;
}

/** How `copy` fails to be the log of `original` as it once was. Events never change, so any age will do. */
export async function compareLogs(
  copy: EntityManager,
  original: EntityManager,
): Promise<{ streams: number; problems: string[] }> {
  const problems: string[] = [];
  for (let last: EventEntity | undefined; problems.length < LISTED_PROBLEMS;) {
    const events = await eventsAfter(copy, last).limit(BATCH_SIZE).getMany();
    if (events.length === 0) break;
    const streamId = Any([...new Set(events.map((event) => event.streamId))]);
    const stored = new Map(
      (await original.findBy(EventEntity, { streamId })).map((each) => [where(each), each]),
    );
    for (const event of events) {
      const expected = event.streamId === last?.streamId ? last.version + 1 : 1;
      if (event.version !== expected)
        problems.push(`The backup lacks the event before ${where(event)}.`);
      if (!isDeepStrictEqual(event, stored.get(where(event))))
        problems.push(`The event ${where(event)} is not as this database has it.`);
      last = event;
    }
  }
  const cutShort = await copy
    .createQueryBuilder(StreamEntity, 'stream')
    .leftJoin(EventEntity, 'head', 'head.streamId = stream.id AND head.version = stream.version')
    .where('head.hash IS NULL')
    .limit(LISTED_PROBLEMS)
    .getMany();
  problems.push(...cutShort.map(({ id }) => `The backup lacks the last event of ${id}.`));
  return { streams: await copy.count(StreamEntity), problems: problems.slice(0, LISTED_PROBLEMS) };
}
