import { isRefusal } from '@istaka/event-store';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Calendar, type Refusable } from '../platform/index.js';
import type { ImportEntity } from './import.entity.js';
import { readResultsFile, type ResultsFile } from './results-file.js';

const KEPT_MS = 60_000;

/** An import reads its file at its preview, at its start and to store it. The last one read is kept. */
@Injectable()
export class UploadedFiles {
  private readonly kept = new LRUCache<string, ResultsFile>({
    max: 1,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });

  constructor(private readonly calendar: Calendar) {}

  read({ id, createdAt, file, playedOn }: ImportEntity & { file: Buffer }): Refusable<ResultsFile> {
    // A deleted preview's id can come again, with another file.
    const key = `${id} ${createdAt.toISOString()}`;
    const read = this.kept.get(key) ?? readResultsFile(file, playedOn, this.calendar.today());
    if (!isRefusal(read)) this.kept.set(key, read);
    return read;
  }
}
