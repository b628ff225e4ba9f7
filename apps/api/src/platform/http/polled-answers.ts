import { isRefusal } from '@istaka/event-store';
import {
  Injectable,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { mergeMap, type Observable } from 'rxjs';
import { Lane } from '../lane.js';
import { compress, takesGzip } from './gzip.js';

const KEPT_BYTES = 32 * 1024 * 1024;
const KEPT_MS = 60_000;

interface Encoded {
  /** Of the content, so that every process gives the same one. */
  readonly tag: string;
  readonly json: Buffer;
  gzipped?: Promise<Buffer>;
}

/**
 * Sends an answer with an ETag and compressed, or 304 in its place. A handler that gives the same
 * object again has it neither written out nor compressed again.
 */
@Injectable()
export class PolledAnswers implements NestInterceptor {
  private readonly tags = new WeakMap<object, string>();
  private readonly encodings = new LRUCache<string, Encoded>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ json }) => Math.min(KEPT_BYTES, json.length),
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
  private readonly lane = new Lane();

  intercept(context: ExecutionContext, next: CallHandler<object>): Observable<object | undefined> {
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    return next
      .handle()
      .pipe(mergeMap(async (answer) => (isRefusal(answer) ? answer : this.bodyOf(answer, reply))));
  }

  private async bodyOf(answer: object, reply: FastifyReply): Promise<Buffer | undefined> {
    const { 'if-none-match': held = '' } = reply.request.headers;
    const tag = await this.lane.run(() => this.tags.get(answer) ?? this.encode(answer).tag);
    reply.headers({
      etag: `W/${tag}`,
      'cache-control': 'private, no-cache',
      vary: 'accept-encoding',
    });
    if (held === '*' || held.includes(tag)) return void reply.status(304);

    const encoded =
      this.encodings.get(tag) ??
      (await this.lane.run(() => this.encodings.get(tag) ?? this.encode(answer)));
    const gzipped =
      takesGzip(reply.request) && (await (encoded.gzipped ??= compress(encoded.json)));
    reply.type('application/json; charset=utf-8');
    if (gzipped) reply.header('content-encoding', 'gzip');
    // All who waited for one compression would otherwise be sent theirs in one turn.
    return this.lane.run(() => gzipped || encoded.json);
  }

  private encode(answer: object): Encoded {
    const json = Buffer.from(JSON.stringify(answer));
    const tag = `"${createHash('sha256').update(json).digest('base64url')}"`;
    const encoded = this.encodings.get(tag) ?? { tag, json };
    this.tags.set(answer, tag);
    this.encodings.set(tag, encoded);
    return encoded;
  }
}
