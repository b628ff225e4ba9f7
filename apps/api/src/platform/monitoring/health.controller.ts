import {
  healthQuerySchema,
  healthSchema,
  type HealthQuery,
  type HealthReport,
} from '@istaka/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { Route } from '../http/route.js';
import { refuse, type Refusable } from '../refusal.js';
import { Health } from './health.js';

@Controller('health')
export class HealthController {
  constructor(private readonly health: Health) {}

  @Get()
  @Route('Whether the service can serve, and what needs an admin', {
    access: 'anyone',
    ignoresLogin: true,
    answer: healthSchema,
  })
  async check(
    @Query({ schema: healthQuerySchema }) { strict }: HealthQuery,
  ): Promise<Refusable<HealthReport>> {
    const stopping = await this.health.findStoppingFault('api');
    const faults = stopping ? [stopping] : await this.health.findOtherFaults('api');
    if (faults.length === 0) return { status: 'ok' };
    const detail = faults.map((fault) => fault.detail).join('. ');
    return stopping || strict
      ? refuse('unavailable', { detail, faults })
      : { status: 'degraded', faults };
  }
}
