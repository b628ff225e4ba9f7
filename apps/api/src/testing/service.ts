import { eventsIn } from '@istaka/event-store';
import { randomBytes } from 'node:crypto';
import { createTestDatabase, type TestDatabase } from '@istaka/embedded-db/testing';
import pg from 'pg';
import {
  readSettings,
  restore,
  startApi,
  startWorker,
  type Running,
  type Settings,
} from '../index.js';
import { HASH_COSTS } from '../people/accounts/hash-costs.js';
import { Client, eventually } from './client.js';

// At their real cost, hashes take a fifth of the tests' time.
const REAL_COSTS = { ...HASH_COSTS };
beforeAll(() => void Object.assign(HASH_COSTS, { memorySize: 8, iterations: 1 }));
afterAll(() => void Object.assign(HASH_COSTS, REAL_COSTS));

export const PASSWORD = 'a long enough password';

interface Options {
  engine?: 'postgres' | 'pglite';
  /** In place of an empty database on the shared server. */
  database?: () => Promise<TestDatabase>;
  env?: Record<string, string>;
  worker?: boolean;
  /** A backup to start from, and the password of its admin. */
  restores?: { file: string; password: string };
}

/** The real api and worker on a database of their own. */
export class TestService {
  url = '';
  setupPath: string | null = null;
  settings!: Settings;
  admin!: Client;
  readonly stranger = new Client(() => this.url);
  private database!: TestDatabase;
  private pool!: pg.Pool;
  private api: Running | null = null;
  private worker: Running | null = null;
  private accounts = 0;

  constructor(private readonly options: Options = {}) {}

  async open() {
    this.database = await (this.options.database?.() ?? createTestDatabase(this.options.engine));
    this.pool = new pg.Pool({ connectionString: this.database.url, idleTimeoutMillis: 1000 });
    // Some tests stop the database under an idle connection.
    this.pool.on('error', () => {});
    const env = {
      ISTAKA_ADMIN_PASSWORD: PASSWORD,
      ISTAKA_RATE_LIMIT: 'off',
      // Other tests keep the cores busy.
      ISTAKA_ANALYSIS_PRIORITY: 'normal',
      ...this.options.env,
    };
    this.settings = { ...readSettings(env), database: this.database };
    const { restores } = this.options;
    if (restores) await restore(this.settings, restores.file);
    await this.startApi();
    if (this.options.worker !== false) await this.startWorker();
    if (!this.setupPath) this.admin = await this.logIn('admin', restores?.password);
  }

  async close() {
    await this.stopWorker();
    await this.stopApi();
    await this.pool.end();
    await this.database.drop();
  }

  async startApi() {
    const api = await startApi(this.settings, { host: '127.0.0.1', port: 0, siteUrl: null });
    this.api = api;
    this.url = api.url;
    this.setupPath = api.setupPath;
  }

  async stopApi() {
    await this.api?.stop();
    this.api = null;
  }

  async startWorker() {
    this.worker = await startWorker(this.settings);
  }

  async stopWorker() {
    await this.worker?.stop();
    this.worker = null;
  }

  async sql(text: string, values?: unknown[]): Promise<any[]> {
    return (await this.pool.query(text, values)).rows;
  }

  /** Until exactly one connection waits for a table's lock, or for another transaction's row. */
  oneWaitsFor(event: 'relation' | 'transactionid') {
    const waiting =
      'SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = $1';
    return eventually(async () => expect(await this.sql(waiting, [event])).toHaveLength(1));
  }

  /** Every stored event, from the table itself. */
  async events() {
    return eventsIn(await this.sql('SELECT * FROM events ORDER BY stream_id, version'));
  }

  async logIn(username: string, password = PASSWORD) {
    const { playerId, token } = await this.stranger.post('/sessions', { username, password });
    return new Client(() => this.url, playerId, token);
  }

  async signUp(displayName?: string, ...roles: string[]) {
    const username = `user${++this.accounts}`;
    await this.stranger.post('/accounts', {
      username,
      password: PASSWORD,
      displayName: displayName ?? username,
    });
    const client = await this.logIn(username);
    if (roles.length > 0) await this.admin.must('PUT', `/accounts/${client.id}/roles`, { roles });
    return client;
  }

  async guest() {
    const nonce = randomBytes(16).toString('hex');
    const { playerId, token } = await this.stranger.post('/guests', { nonce });
    return new Client(() => this.url, playerId, token);
  }

  async players(count: number) {
    const players: Client[] = [];
    while (players.length < count) players.push(await this.signUp());
    return players;
  }
}

/** A service for the tests of the enclosing file or `describe`. */
export function useService(options?: Options): TestService {
  const service = new TestService(options);
  beforeAll(() => service.open());
  afterAll(() => service.close());
  return service;
}
