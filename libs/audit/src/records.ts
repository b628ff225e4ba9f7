import {
  gameLeafOf,
  utf8Text,
  verifyRecord,
  type ChainedEvent,
  type Cryptography,
  type GameLeaf,
  type KeptReceipt,
  type Receipt,
} from '@istaka/record';
import { replayGame, type StampedGameEvent } from '@istaka/rules';
import { z } from 'zod';
import type { Comparison } from './comparing.js';
import { dropped, factsOf, judgeGame } from './games.js';
import type { Ledger } from './ledger.js';
import type { LogKeys } from './log-keys.js';
import { CannotAudit, differences, problem, type Problem } from './problems.js';
import { parseJson, type Site } from './site.js';

/** Of a record that the verifier has passed. */
interface VerifiedRecord {
  readonly head: Receipt;
  readonly events: readonly (ChainedEvent & StampedGameEvent)[];
}

/** Only an online game has its words judged. */
const onlineStartSchema = z.object({
  data: z.object({ kind: z.literal('online'), lexicon: z.string().regex(/^[\da-f]{64}$/) }),
});
const judgedRecordSchema = z.object({ events: z.tuple([onlineStartSchema], z.unknown()) });

function leafAt({ events }: VerifiedRecord, head: Receipt): GameLeaf | null {
  const last = events[head.version - 1];
  if (last?.hash !== head.hash) return null;
  return gameLeafOf(replayGame(events.slice(0, head.version)), head, last.time);
}

function leafFault(record: VerifiedRecord, leaf: GameLeaf): string | null {
  const own = leafAt(record, { ...leaf.head, stream: leaf.id });
  const version = `version ${String(leaf.head.version)}`;
  if (!own) return `does not hold the ${version} that was logged`;
  const { backFilled, ...logged } = leaf;
  const changed = differences<object>(own, logged);
  return changed && `at ${version} has ${changed}`;
}

/** The commitment must have been logged before any player's own randomness came in. */
function wasDealtUnlogged({ events }: VerifiedRecord, [first]: readonly GameLeaf[]): boolean {
  if (!first || first.backFilled) return false;
  return events
    .slice(0, first.head.version)
    .some((event) => event.type === 'PlayerJoined' && event.data.entropy !== null);
}

/** Plays games again from their records, and holds each against its leaves. */
export class Records {
  readonly verified = new Set<string>();
  private readonly wordLists = new Map<string, Promise<ReadonlySet<string> | null>>();

  constructor(
    private readonly site: Site,
    private readonly cryptography: Cryptography,
    private readonly log: { readonly ledger: Ledger; readonly keys: LogKeys },
    /** A folder holds only the records that were read, and those may be older or newer than its log. */
    private readonly isSaved: boolean,
  ) {}

  of(gameId: string, receipt?: KeptReceipt): Comparison {
    return async () => {
      const bytes = await this.site.get(`games/${gameId}/record`);
      if (!bytes) return () => (this.isSaved ? [] : [dropped(gameId, "among the site's records")]);
      const json = parseJson(utf8Text(bytes));
      const fault = await this.faultIn(gameId, json, receipt);
      if (fault) return () => [problem('bad-record', gameId, `Game ${gameId}: ${fault}`)];
      const record = json as VerifiedRecord;
      const logged = this.log.ledger.game(gameId)?.head.version ?? 0;
      if (this.isSaved && record.head.version < logged) return () => [];
      this.verified.add(gameId);
      return () => this.judge(gameId, record);
    };
  }

  private judge(gameId: string, record: VerifiedRecord): Problem[] {
    const { ledger } = this.log;
    const leaves = ledger.leavesOf(gameId);
    const fault = leaves.map((leaf) => leafFault(record, leaf)).find(Boolean);
    if (fault) return [problem('result-changed', gameId, `The record of game ${gameId} ${fault}`)];
    if (wasDealtUnlogged(record, leaves)) {
      const message = `Game ${gameId} was not logged until a player had joined it`;
      return [problem('deal-not-logged', gameId, message)];
    }
    const now = !this.isSaved && leafAt(record, record.head);
    return now ? judgeGame(ledger, gameId, factsOf(now)) : [];
  }

  private async faultIn(
    gameId: string,
    json: unknown,
    receipt?: KeptReceipt,
  ): Promise<string | null> {
    const lexicon = judgedRecordSchema.safeParse(json).data?.events[0].data.lexicon;
    const words = lexicon ? await this.wordList(lexicon) : null;
    const { problems, game } = verifyRecord(json, {
      cryptography: this.cryptography,
      findLexicon: () => words,
      trustedKeys: this.log.keys.all,
      receipt,
    });
    const [first] = problems;
    if (first?.code === 'unknown-rules' && problems.length === 1)
      throw new CannotAudit(`game ${gameId} takes a newer Istaka to check`);
    if (first) return first.message + (first.version ? `, at event ${String(first.version)}` : '');
    if (game?.id !== gameId) return "the record is another game's";
    return game.words === 'lexicon-missing' ? 'the word list that it names is not served' : null;
  }

  private wordList(hash: string): Promise<ReadonlySet<string> | null> {
    const read = async (): Promise<ReadonlySet<string> | null> => {
      const bytes = await this.site.get(`lexicons/${hash}/words`);
      const isTrue = bytes && this.cryptography.sha256(bytes) === hash;
      return isTrue ? new Set(utf8Text(bytes).split('\n')) : null;
    };
    const words = this.wordLists.get(hash) ?? read();
    this.wordLists.set(hash, words);
    return words;
  }
}
