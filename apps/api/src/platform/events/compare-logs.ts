import { eventsIn } from '@istaka/event-store';
import { isDeepStrictEqual } from 'node:util';
import { Any, MoreThan, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { SigningKeyEntity } from '../keys/signing-key.entity.js';
import { EventEntity, StreamEntity } from './event-store.entity.js';

const BATCH_SIZE = 2000;
const LISTED_PROBLEMS = 20;
/** An event is dated before it is stored, so a backup may rightly lack one this much older. */
const LONGEST_COMMIT_MS = 10 * 60_000;

const where = ({ streamId, version }: EventEntity): string =>
  `${streamId} version ${String(version)}`;

function timeOf({ streamId, keyId, ...columns }: EventEntity): number {
  const row = { stream_id: streamId, key_id: keyId, ...columns };
  return Date.parse(eventsIn([row])[0]?.time ?? '');
}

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

/** Events never change, so a copy of any age must have them as the original does. */
async function changedEvents(copy: EntityManager, original: EntityManager): Promise<string[]> {
  const problems: string[] = [];
  for (let last: EventEntity | undefined; problems.length < LISTED_PROBLEMS;) {
    const events = await eventsAfter(copy, last).limit(BATCH_SIZE).getMany();
    if (events.length === 0) break;
    const streamId = Any([...new Set(events.map((event) => event.streamId))]);
    const stored = new Map(
      (await original.findBy(EventEntity, { streamId })).map((each) => [where(each), each]),
    );
    for (const event of events) {
      const expected =
        event.streamId === last?.streamId ? (last.lastVersion ?? last.version) + 1 : 1;
      if (event.version !== expected)
        problems.push(`The backup lacks the event before ${where(event)}.`);
      if (!isDeepStrictEqual(event, stored.get(where(event))))
        problems.push(`The event ${where(event)} is not as this database has it.`);
      last = event;
    }
  }
  return problems;
}

async function streamsCutShort(copy: EntityManager): Promise<string[]> {
  const cutShort = await copy
    .createQueryBuilder(StreamEntity, 'stream')
    .leftJoin(
      EventEntity,
      'head',
      'head.streamId = stream.id AND coalesce(head.lastVersion, head.version) = stream.version',
    )
    .where('head.version IS NULL')
    .limit(LISTED_PROBLEMS)
    .getMany();
  return cutShort.map(({ id }) => `The backup lacks the last event of ${id}.`);
}

async function missingKeys(copy: EntityManager): Promise<string[]> {
  const unverifiable = await copy
    .createQueryBuilder(EventEntity, 'event')
    .leftJoin(SigningKeyEntity, 'key', 'key.id = event.keyId')
    .where('event.keyId IS NOT NULL AND key.id IS NULL')
    .limit(1)
    .getMany();
  return unverifiable.map((event) => `The backup lacks the key that signed ${where(event)}.`);
}

/** What the original had stored when the copy was written, and the copy lacks. */
async function streamsBehind(
  copy: EntityManager,
  original: EntityManager,
  writtenAt: string,
): Promise<string[]> {
  const problems: string[] = [];
  for (let after: string | undefined; problems.length < LISTED_PROBLEMS;) {
    const streams = await original.find(StreamEntity, {
      where: after ? { id: MoreThan(after) } : {},
      order: { id: 'ASC' },
      take: BATCH_SIZE,
    });
    if (streams.length === 0) break;
    after = streams.at(-1)?.id;
    const copied = await copy.findBy(StreamEntity, { id: Any(streams.map(({ id }) => id)) });
    const copies = new Map(copied.map((stream) => [stream.id, stream]));
    const newer = streams.flatMap(({ id, version, secret }) => {
      const own = copies.get(id) ?? { version: 0, secret };
      if (own.secret !== secret)
        problems.push(`The secret of ${id} is not as this database has it.`);
      return own.version < version ? { streamId: id, version: own.version + 1 } : [];
    });
    for (const event of newer.length > 0 ? await original.findBy(EventEntity, newer) : []) {
      if (timeOf(event) < Date.parse(writtenAt) - LONGEST_COMMIT_MS)
        problems.push(`The backup lacks ${where(event)}, which is older than it.`);
    }
  }
  return problems;
}

/** Lists how `copy` differs from the log that `original` held at `writtenAt`. */
export async function compareLogs(
  copy: EntityManager,
  original: EntityManager,
  writtenAt: string,
): Promise<{ streams: number; problems: string[] }> {
  const problems = [
    ...(await changedEvents(copy, original)),
    ...(await streamsCutShort(copy)),
    ...(await missingKeys(copy)),
    ...(await streamsBehind(copy, original, writtenAt)),
  ];
  return { streams: await copy.count(StreamEntity), problems: problems.slice(0, LISTED_PROBLEMS) };
}
