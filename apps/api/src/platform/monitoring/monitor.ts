import { messageOf } from '@istaka/supervisor';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { fastify, type FastifyInstance } from 'fastify';
import { Registry } from 'prom-client';
import { Database } from '../database/database.js';
import { Queues } from '../jobs/queues.js';
import { SettingError, Settings } from '../../app/settings.js';
import { queueStates } from '../jobs/queue-states.js';
import { Metrics } from './metrics.js';

/** Metrics and readiness on a port of their own, which neither a proxy nor a hall is given. */
@Injectable()
export class Monitor implements OnModuleDestroy {
  private server: FastifyInstance | null = null;

  constructor(
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly database: Database,
    private readonly queues: Queues,
  ) {}

  async start(role: 'api' | 'worker'): Promise<void> {
    const { metricsAddress } = this.settings;
    if (!metricsAddress) return;
    this.metrics.watchProcess();
    this.server = fastify({ forceCloseConnections: true })
      .get('/metrics', async (_, reply) =>
        reply.type(Registry.PROMETHEUS_CONTENT_TYPE).send(await this.metrics.text()),
      )
      .get('/ready', async (_, reply) => {
        const lacking = await this.lacking(role);
        return lacking ? reply.status(503).send(`No answer from ${lacking}\n`) : 'Ready\n';
      });
    await this.server.listen(metricsAddress).catch((error: unknown) => {
      throw new SettingError(`ISTAKA_METRICS_HOST, ISTAKA_METRICS_PORT: ${messageOf(error)}`);
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.server?.close();
  }

  /** Play goes on without the queues, so only a worker needs them. */
  private async lacking(role: 'api' | 'worker'): Promise<string | null> {
    if (!(await this.database.rows('SELECT 1').catch(() => null))) return 'the database';
    return role === 'worker' && !(await queueStates(this.queues)) ? 'the queues' : null;
  }
}
