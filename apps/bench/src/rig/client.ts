import { Pool, type Dispatcher } from 'undici';

export const CLIENTS = 50;

export type Call = Pick<Dispatcher.DispatchOptions, 'method' | 'path' | 'body' | 'headers'>;

export function callOf(path: string, body?: object, token?: string, key?: string): Call {
  const isFile = Buffer.isBuffer(body);
  return {
    method: body ? 'POST' : 'GET',
    path: `/api/v1${path}`,
    body: isFile ? body : JSON.stringify(body),
    headers: {
      ...(body && { 'content-type': isFile ? 'text/csv' : 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { 'idempotency-key': key }),
    },
  };
}

/** The one client of every benchmark and baseline. `fetch` would halve the floor, and flatter us. */
export class Client {
  private readonly pool: Pool;

  constructor(readonly url: string) {
    this.pool = new Pool(url, { connections: CLIENTS, headersTimeout: 0 });
  }

  /** Rejects unless the answer is a success, so that a refusal is never timed as work. */
  send(call: Call): Promise<Buffer[]> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let status = 0;
      this.pool.dispatch(call, {
        onRequestStart: () => undefined,
        onResponseStart: (_, statusCode) => void (status = statusCode),
        onResponseData: (_, chunk) => void chunks.push(chunk),
        onResponseError: (_, error) => reject(error),
        onResponseEnd: () =>
          status < 300
            ? resolve(chunks)
            : reject(new Error(`${call.path}: ${Buffer.concat(chunks).toString()}`)),
      });
    });
  }

  async json<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
    const text = Buffer.concat(await this.send(callOf(path, body, token))).toString();
    return JSON.parse(text || 'null') as Answer;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

/** Works through `items` in order, as many at a time as there are clients. */
export async function byAllClients<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const queue = items.values();
  const takeTurns = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: CLIENTS }, takeTurns));
}
