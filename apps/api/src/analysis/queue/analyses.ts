import type { AnalysisState } from '@istaka/contracts';
import { Injectable } from '@nestjs/common';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Not } from 'typeorm';
import {
  Database,
  JobDefinition,
  nodeCryptography,
  refuse,
  takeLock,
  write,
  type Caller,
  type Refusal,
} from '../../platform/index.js';
import { AnalysisEntity } from './analysis.entity.js';
import type { Answers, Batch, Question } from './questions.js';

/** Each job takes whichever question is next in line. */
export const RUN_ANALYSIS = new JobDefinition('run-analysis', { name: 'analysis', concurrency: 1 });

const MOST_FOR_A_PERSON = 3;
/** Accounts are easily made, so the whole line has a limit too. It does not bind referees. */
const MOST_IN_LINE = 60;

const OUT_OF_LINE = { askedBy: null, question: null };

export type Request = Pick<AnalysisEntity, 'key' | 'subject'> & { readonly question: Question };

export function keyOf(...parts: unknown[]): string {
  return nodeCryptography.sha256(JSON.stringify(parts));
}

export function requestFor(subject: string, question: Question): Request {
  return { key: keyOf(subject, question), subject, question };
}

/** The line of questions for the engine, and the answers that it has given. */
@Injectable()
export class Analyses {
  constructor(private readonly database: Database) {}

  async read<Kind extends Question['kind']>(
    kind: Kind,
    { key, subject }: Pick<Request, 'key' | 'subject'>,
  ): Promise<{ state: AnalysisState; result: (Answers & { batch: never })[Kind] | null }> {
    const row = await this.database.manager.findOne(AnalysisEntity, {
      select: { state: true, answer: true },
      where: { key, subject, kind },
    });
    const result = row?.answer ? JSON.parse(gunzipSync(row.answer).toString()) : null;
    return { state: row?.state ?? 'none', result };
  }

  /** A question that waits or has its answer costs nothing, so asking again is harmless. */
  ask(caller: Caller, request: Request, forReferee: boolean): Promise<Refusal | null> {
    const { key, subject, question } = request;
    const { kind } = question;
    return this.database.transaction(async (manager) => {
      await takeLock(manager, 'analyses');
      if (await manager.existsBy(AnalysisEntity, { key, state: Not('failed') })) {
        if (forReferee) await manager.update(AnalysisEntity, { key }, { forReferee });
        return null;
      }
      // A game has one review, so any other was of the game as it stood before a ruling.
      if (kind === 'review') await manager.delete(AnalysisEntity, { subject, kind });
      const waiting = { state: 'waiting' } as const;
      const own = { ...waiting, askedBy: caller.playerId };
      if ((await manager.countBy(AnalysisEntity, own)) >= MOST_FOR_A_PERSON)
        return refuse('too-many-analyses');
      if (!forReferee && (await manager.countBy(AnalysisEntity, waiting)) >= MOST_IN_LINE)
        return refuse('analysis-queue-full');
      const row = { ...request, ...own, kind, forReferee, inLineSince: new Date() };
      await manager.save(AnalysisEntity, row);
      await write(manager, RUN_ANALYSIS.request({}));
      return null;
    });
  }

  /** Referees first. It goes to the back of the line, so that a second worker takes another. */
  async takeNext(): Promise<Request | null> {
    const { manager } = this.database;
    const next = await manager.findOne(AnalysisEntity, {
      where: { state: 'waiting' },
      order: { forReferee: 'DESC', inLineSince: 'ASC' },
    });
    if (!next?.question) return null;
    const { key, subject, question } = next;
    await manager.update(AnalysisEntity, { key }, { inLineSince: new Date() });
    return { key, subject, question };
  }

  async answer({ key }: Request, result: object): Promise<void> {
    const done = {
      ...OUT_OF_LINE,
      state: 'done',
      answer: gzipSync(JSON.stringify(result)),
    } as const;
    await this.database.manager.update(AnalysisEntity, { key }, done);
  }

  async fail({ key }: Request): Promise<void> {
    const failed = { ...OUT_OF_LINE, state: 'failed' } as const;
    await this.database.manager.update(AnalysisEntity, { key, state: 'waiting' }, failed);
  }

  async leave({ key }: Request, rest: Batch): Promise<void> {
    const { manager } = this.database;
    await (rest.gameIds.length > 0
      ? manager.update(AnalysisEntity, { key }, { question: rest })
      : manager.delete(AnalysisEntity, { key }));
  }
}
