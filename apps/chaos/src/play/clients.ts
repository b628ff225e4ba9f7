import type { Game, Invitation, Problem } from '@istaka/contracts';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call, Outcome, Request } from '../history.js';

const ANSWER_MS = 15_000;
const RETRY_MS = 150;
const GIVE_UP_MS = 180_000;

export interface Player {
  readonly playerId: string;
  readonly token: string;
}

export interface Command {
  readonly key: string;
  readonly player: Player;
  readonly request: Request;
  readonly path: string;
  readonly body: object;
}

interface Reply {
  readonly status: number | null;
  readonly body: unknown;
}

function outcomeOf({ status, body }: Reply): Outcome {
  if (status === null || status >= 500) return { is: 'unknown', status };
  if (status >= 400) return { is: 'refused', code: (body as Problem).code };
  return { is: 'answered', receipt: (body as Game).receipt };
}

/** Everyone's calls to the API, spread over its processes, with a history of those that write. */
export class Clients extends EventEmitter<{ sent: []; answered: [] }> {
  readonly history: Call[] = [];
  readonly invitations: string[] = [];
  private turn = 0;

  constructor(private readonly apiUrls: readonly string[]) {
    super();
  }

  async signUp(username: string): Promise<Player> {
    const login = { username, password: randomUUID() };
    await this.http('/accounts', {}, { ...login, displayName: username });
    const { status, body } = await this.http('/sessions', {}, login);
    if (status === null || status >= 300) throw new Error(`${username} could not sign up.`);
    return body as Player;
  }

  async invite({ token }: Player): Promise<void> {
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': randomUUID() };
    const id = await this.persist('/invitations', async () => {
      const { status, body } = await this.http('/invitations', headers, { seats: 2 });
      return status === 201 ? (body as Invitation).id : null;
    });
    this.invitations.push(id);
  }

  /** Waits out any outage. A refusal comes back as its problem document. */
  read<Answer>(path: string, player?: Player): Promise<Answer> {
    const headers = player ? { authorization: `Bearer ${player.token}` } : undefined;
    return this.persist(path, async () => {
      const { status, body } = await this.http(path, headers);
      return status !== null && status < 500 ? (body as Answer) : null;
    });
  }

  async send({ key, player, request, path, body }: Command): Promise<Outcome> {
    const sentAt = performance.now();
    const headers = { authorization: `Bearer ${player.token}`, 'idempotency-key': key };
    const reply = this.http(path, headers, body);
    this.emit('sent');
    const outcome = outcomeOf(await reply);
    const endedAt = performance.now();
    this.history.push({ key, actor: player.playerId, request, outcome, sentAt, endedAt });
    if (outcome.is === 'answered') this.emit('answered');
    return outcome;
  }

  /** Sends a command again and again under its one key, until it is answered or refused. */
  insist(command: Command): Promise<Outcome> {
    return this.persist(command.path, async () => {
      const outcome = await this.send(command);
      return outcome.is === 'unknown' ? null : outcome;
    });
  }

  private async persist<Result>(
    path: string,
    attempt: () => Promise<Result | null>,
  ): Promise<Result> {
    const giveUpAt = Date.now() + GIVE_UP_MS;
    while (Date.now() < giveUpAt) {
      const result = await attempt();
      if (result !== null) return result;
      await sleep(RETRY_MS);
    }
    throw new Error(`The service did not come back to answer ${path}.`);
  }

  private async http(
    path: string,
    headers: Record<string, string> = {},
    body?: object,
  ): Promise<Reply> {
    const origin = this.apiUrls[this.turn++ % this.apiUrls.length];
    try {
      const response = await fetch(`${origin}/api/v1${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { ...headers, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(ANSWER_MS),
      });
      return { status: response.status, body: await response.json() };
    } catch {
      return { status: null, body: null };
    }
  }
}
