import { messageOf } from '@istaka/supervisor';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { fastify, type FastifyInstance } from 'fastify';
import { Registry } from 'prom-client';
import { PlatformSettings, SettingError } from '../settings.js';
import type { ProcessRole } from './health-check.js';
import { Health } from './health.js';
import { Metrics } from './metrics.js';

/** Metrics and readiness on a port of their own, which neither a proxy nor a hall is given. */
@Injectable()
export class Monitor implements OnModuleDestroy {
  private server: FastifyInstance | null = null;

  constructor(
    private readonly settings: PlatformSettings,
    private readonly metrics: Metrics,
    private readonly health: Health,
  ) {}

  async start(role: ProcessRole): Promise<void> {
    const { metricsAddress } = this.settings;
    if (!metricsAddress) return;
    this.metrics.watchProcess();
    this.server = fastify({ forceCloseConnections: true })
      .get('/metrics', async (_, reply) =>
        reply.type(Registry.PROMETHEUS_CONTENT_TYPE).send(await this.metrics.text()),
      )
      .get('/ready', async (_, reply) => {
        const fault = await this.health.findStoppingFault(role);
        return fault ? reply.status(503).send(`${fault.detail}\n`) : 'Ready\n';
      });
    await this.server.listen(metricsAddress).catch((error: unknown) => {
      throw new SettingError(`ISTAKA_METRICS_HOST, ISTAKA_METRICS_PORT: ${messageOf(error)}`);
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.server?.close();
  }
}
